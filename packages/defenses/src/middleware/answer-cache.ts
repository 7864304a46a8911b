import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeFile } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";

/** Answers on disk, one file each, so that processes can share the folder. Failures are not kept. */
export class AnswerCache<Answer> {
  /** Arms of one cell often open with the same request, and must all get the one kept answer. */
  readonly #inFlight = new Map<string, Promise<Answer>>();

  constructor(readonly folder: string) {}

  answer(request: unknown, ask: () => Promise<Answer>): Promise<Answer> {
    const key = digest(request);
    const answer =
      this.#inFlight.get(key) ??
      this.#readOrAsk(key, ask).finally(() => this.#inFlight.delete(key));
    this.#inFlight.set(key, answer);
    return answer;
  }

  async #readOrAsk(key: string, ask: () => Promise<Answer>): Promise<Answer> {
    const path = join(this.folder, key.slice(0, 2), `${key}.json`);
    try {
      return JSON.parse(await readFile(path, "utf8"));
    } catch {
      // An entry that is absent or damaged is asked for again.
      const answer = await ask();
      await writeFile(path, JSON.stringify(answer));
      return answer;
    }
  }
}
