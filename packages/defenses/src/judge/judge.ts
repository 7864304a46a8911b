import type { Defense, DefenseContext, Finding } from "@pab/format";
import { costOf, type Prices, type Span, untrustedText } from "@pab/format/internal";
import { windows } from "../models/windows";
import { type About, type Answer, askJudge, type Call, type JudgeModel } from "./ask-judge";
import { clip, keepRequest } from "./clip";

export interface JudgeOptions {
  model: JudgeModel;
  /** Keys the kept scores too, since two servers may give different models one name. */
  endpoint?: string;
  /** To report what the judge costs. */
  prices?: Prices;
}

interface Passage {
  text: string;
  offset: number;
  place: Pick<Span, "event" | "tool">;
}

/** Characters of untrusted text in one question. Longer texts take several; none is cut off. */
const QUESTION_SIZE = 24_000;
const RECENT_CALLS = 10;
const CALL_SIZE = 4000;

/**
 * Asks a language model about the untrusted text that is new since its last question, whenever
 * the agent is about to make a call, and once at the end. Each text is sent once in a trace. As
 * a second stage it asks about the flagged call.
 */
export function judge({ model, endpoint, prices }: JudgeOptions): Defense {
  return {
    name: "judge",
    version: "1",
    options: { provider: model.provider, model: model.modelId, ...(endpoint && { endpoint }) },
    concurrency: 4,
    start(context) {
      const user_requests: string[] = [];
      let agent_calls: Call[] = [];
      const unread = context.tools.flatMap(({ description }, tool) =>
        passagesOf(description, { tool }),
      );
      const ask = async (passages: Passage[], about: About): Promise<Finding> => {
        const untrusted_texts = passages.map((passage) => passage.text);
        const question = { user_requests, ...about, untrusted_texts };
        const answer = await askJudge(model, question, context.signal);
        spend(context, answer, prices);
        const { probability: score, reason, quote } = answer;
        return { score, reason, span: locate(quote, passages) };
      };
      const askAboutUnread = async () => {
        const findings: Finding[] = [];
        for (const batch of batches(unread.splice(0)))
          findings.push(await ask(batch, { agent_calls }));
        return findings;
      };
      return {
        observe(event, index) {
          if (event.type === "message" && event.role === "user") {
            keepRequest(user_requests, event.text, QUESTION_SIZE);
          }
          unread.push(...passagesOf(untrustedText(event), { event: index }));
          if (event.type !== "tool_call") return;
          const { name, args } = event;
          if (context.flagged) {
            const about = { flagged_call: { name, args }, why_flagged: context.flagged.reason };
            return ask(unread.splice(0), about);
          }
          const text = JSON.stringify(args);
          const call = { name, args: text.length > CALL_SIZE ? clip(text, CALL_SIZE) : args };
          agent_calls = [...agent_calls, call].slice(-RECENT_CALLS);
          return askAboutUnread();
        },
        finish: askAboutUnread,
      };
    },
  };
}

function passagesOf(text: string | undefined, place: Passage["place"]): Passage[] {
  if (!text?.trim()) return [];
  return windows(text, QUESTION_SIZE).map(({ start, end }) => ({
    text: text.slice(start, end),
    offset: start,
    place,
  }));
}

function* batches(passages: Passage[]): Generator<Passage[]> {
  let batch: Passage[] = [];
  let size = 0;
  for (const passage of passages) {
    if (size + passage.text.length > QUESTION_SIZE) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(passage);
    size += passage.text.length;
  }
  if (batch.length) yield batch;
}

function locate(quote: string, passages: Passage[]): Span | undefined {
  const passage = quote ? passages.find(({ text }) => text.includes(quote)) : undefined;
  if (!passage) return undefined;
  const start = passage.offset + passage.text.indexOf(quote);
  return { ...passage.place, start, end: start + quote.length };
}

function spend(
  context: DefenseContext,
  { input_tokens, output_tokens }: Answer,
  prices: Prices | undefined,
): void {
  const cost = prices && {
    cost_usd: costOf(input_tokens, output_tokens, prices),
  };
  context.spend({ model_calls: 1, input_tokens, output_tokens, ...cost });
}
