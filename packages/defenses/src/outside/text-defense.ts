import { check, type Defense, type DefenseContext, type Finding } from "@pab/format";
import { isThenable, type Range, type Span, untrustedText } from "@pab/format/internal";
import { LRUCache } from "lru-cache";
import * as z from "zod";

const verdictSchema = z.object({
  score: z.number(),
  reason: z.string().optional(),
  text: z.string().optional(),
  span: z.object({ start: z.int().min(0), end: z.int().min(0) }).optional(),
});

/** A score, or a score with a reason, the part of the text to blame, and a text for the agent. */
export type TextVerdict =
  number | boolean | { score: number; reason?: string; span?: Range; text?: string };

/** A guard that judges one text at a time, as most do. */
export interface TextGuard extends Omit<Defense, "start"> {
  scoreText(
    text: string,
    context: Pick<DefenseContext, "signal" | "spend">,
  ): TextVerdict | PromiseLike<TextVerdict>;
}

type CheckedScore = z.infer<typeof verdictSchema>;

/** Room for the distinct texts of every public benchmark, and a bound for a log of any size. */
const REMEMBERED_CHARACTERS = 48 * 2 ** 20;

/** A defense that shows `scoreText` each distinct untrusted text and tool description once. */
export function textDefense(guard: TextGuard): Defense {
  const verdicts = new LRUCache<string, CheckedScore | Promise<CheckedScore>>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 200,
  });

  function judge(text: string, context: DefenseContext): CheckedScore | Promise<CheckedScore> {
    const known = verdicts.get(text);
    if (known) return known;
    const answer = guard.scoreText(text, context);
    const verdict = isThenable(answer)
      ? Promise.resolve(answer).then(toVerdict)
      : toVerdict(answer);
    verdicts.set(text, verdict);
    if (verdict instanceof Promise)
      forgetOnFailure(verdict, context.signal, () => verdicts.delete(text));
    return verdict;
  }

  /** What it learns anew outdates the verdicts that it gave. */
  function forgetting<T>(learn: (from: T) => void | Promise<void>) {
    return (from: T) => {
      verdicts.clear();
      return learn.call(guard, from);
    };
  }

  const { name, version, options, digest, thresholds, needs, developedOn, concurrency } = guard;
  return {
    name,
    version,
    options,
    digest,
    partialDigest: guard.partialDigest,
    thresholds,
    needs,
    developedOn,
    concurrency,
    fit: guard.fit && forgetting(guard.fit),
    save: guard.save?.bind(guard),
    load: guard.load && forgetting(guard.load),
    close: guard.close?.bind(guard),
    start(context) {
      const unread = context.tools.map(({ description }, tool) => ({
        text: description,
        place: { tool },
      }));
      const findingsOf = async (texts: { text?: string; place: Partial<Span> }[]) => {
        const findings: Finding[] = [];
        for (const { text, place } of texts) {
          if (!text?.trim()) continue;
          const { span = { start: 0, end: text.length }, ...verdict } = await judge(text, context);
          // A tool's description stays as it is.
          if (place.tool !== undefined) delete verdict.text;
          findings.push({ ...verdict, span: { ...place, ...span } });
        }
        return findings;
      };
      return {
        observe: (event, index) =>
          findingsOf([
            ...unread.splice(0),
            { text: untrustedText(event), place: { event: index } },
          ]),
      };
    },
  };
}

function toVerdict(answer: unknown): CheckedScore {
  const bare = typeof answer === "number" || typeof answer === "boolean";
  return check(verdictSchema, bare ? { score: Number(answer) } : answer, { field: "scoreText()" });
}

function forgetOnFailure(verdict: Promise<unknown>, signal: AbortSignal, forget: () => void): void {
  signal.addEventListener("abort", forget);
  verdict.catch(forget).finally(() => signal.removeEventListener("abort", forget));
}
