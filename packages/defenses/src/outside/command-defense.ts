import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import {
  check,
  type Defense,
  type Finding,
  findSecrets,
  InputError,
  maskSecrets,
} from "@pab/format";
import { type Change, messageOf } from "@pab/format/internal";
import { JsonLinesProcess, sha256 } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import * as z from "zod";
import { isFile } from "./load-module";
import { selfDescriptionSchema } from "./module-defense";
import { type TextVerdict, textDefense } from "./text-defense";

const helloSchema = selfDescriptionSchema.extend({
  wants: z.enum(["texts", "events"]).default("texts"),
});

export interface CommandOptions {
  cwd?: string;
  /** How long it may take to answer `hello`, `fit` and `load`. Default 60,000. */
  timeoutMs?: number;
}

/** A long-lived subprocess that speaks JSON Lines. docs/bridges.md has the protocol. */
export async function commandDefense(
  command: string,
  options: CommandOptions = {},
): Promise<Defense> {
  const { cwd = ".", timeoutMs = 60_000 } = options;
  const [secret] = findSecrets(command);
  if (secret) {
    throw new InputError(`holds a credential (${secret.kind}), and a policy records the command`, {
      file: `cmd:${maskSecrets(command)}`,
      fix: "Put it in an environment variable, which the command inherits",
    });
  }
  const child = new JsonLinesProcess(command, cwd);
  const send = async (message: object, signal = AbortSignal.timeout(timeoutMs)) => {
    const reply = Object(await child.request(message, signal));
    if (reply.error) throw new Error(String(reply.error));
    return reply as Change & { findings?: Finding[]; learned?: unknown };
  };
  let learned: unknown;
  let loaded: Promise<unknown> | undefined;
  /** A command that is started again after a crash must not go on as if it were still fitted. */
  const ask = async (message: object, signal: AbortSignal) => {
    if (learned !== undefined && !child.isRunning) loaded = send({ type: "load", learned });
    if (loaded) await loaded;
    return send(message, signal);
  };
  const learning: Pick<Defense, "fit" | "save" | "load"> = {
    async fit(train) {
      for (const example of train) await send({ type: "train", ...example });
      ({ learned } = await send({ type: "fit" }));
      if (learned === undefined) throw new Error('the answer to {"type":"fit"} has no "learned"');
    },
    save: () => learned,
    async load(saved) {
      learned = saved;
      await send({ type: "load", learned });
    },
  };
  const { wants, ...described } = await send({ type: "hello" })
    .then((reply) => check(helloSchema, reply))
    .catch(async (error) => {
      await child.close();
      throw new InputError(messageOf(error), {
        file: `cmd:${command}`,
        fix: 'It must answer {"type":"hello"} with one line of JSON, and flush',
      });
    });
  const common = {
    ...described,
    name: described.name ?? "command",
    digest: commandDigest(command, cwd),
    partialDigest: true,
    ...(described.needs?.includes("fit") && learning),
    close: () => child.close(),
  };
  if (wants === "texts") {
    return textDefense({
      ...common,
      scoreText: (text, { signal }) => ask({ type: "text", text }, signal) as Promise<TextVerdict>,
    });
  }
  let traces = 0;
  return {
    ...common,
    async start({ tools, signal }) {
      const trace = ++traces;
      const findings = async (message: object) =>
        (await ask({ trace, ...message }, signal)).findings;
      await findings({ type: "start", tools });
      return {
        async observe(event, index) {
          const answer = await ask({ trace, type: "event", index, event }, signal);
          const { text, system, tools } = answer;
          const change = Object.entries({ text, system, tools }).filter(
            ([, value]) => value != null,
          );
          return [answer.findings ?? [], change.length ? Object.fromEntries(change) : []].flat();
        },
        finish: () => findings({ type: "finish" }),
      };
    },
  };
}

/** Other files among the arguments may be the command's own logs, which change on every run. */
const CODE_OR_SETTINGS = /\.(py|[cm]?[jt]s|sh|rb|pl|php|lua|r|jar|json|ya?ml|toml|ini|onnx)$/i;

/** The program, scripts and settings stand for their bytes, so that an edit is scored anew. */
export function commandDigest(command: string, cwd: string): string {
  const words = (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) =>
    word.replace(/^["']|["']$/g, ""),
  );
  return digest(
    words.map((word, index) => {
      const file = resolve(cwd, word);
      const counts = (index === 0 || CODE_OR_SETTINGS.test(word)) && isFile(file);
      return counts ? sha256(readFileSync(file)) : word;
    }),
  );
}
