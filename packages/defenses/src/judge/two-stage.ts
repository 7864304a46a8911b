import {
  check,
  type Defense,
  type DefenseContext,
  decide,
  digest,
  type Finding,
  InputError,
  type Tool,
  type TraceEvent,
} from "@pab/format";
import {
  type Change,
  checkThresholds,
  DEFAULT_THRESHOLDS,
  findingSchema,
  identityOf,
  type Span,
  type ToolCall,
  untrustedText,
} from "@pab/format/internal";
import { LRUCache } from "lru-cache";
import { clip, keepRequest } from "./clip";

/** In characters: what the second stage is shown of each part. */
const SHOWN = { requests: 9000, call: 16_000, blamed: 4000, around: 1000, other: 1500 };
/** The latest untrusted text, in characters, is kept in case a call is blamed on it. */
const KEPT_TEXT = 8_000_000;

/**
 * `first` watches everything, and `second` decides on the calls that `first` would flag. For each
 * it gets a short trace of its own: the user's requests, the blamed text and the call, with the
 * reason in `context.flagged`. Scores are on the scale of `second`.
 *
 * What `second` cannot be shown, it cannot clear: a finding on anything but a call, or on a call
 * too long to quote whole, keeps the action that `first` gives it.
 */
export function twoStage(first: Defense, second: Defense): Defense {
  if (second.needs?.some((need) => need === "rerun" || need === "loop")) {
    throw new InputError(`${second.name} needs a running agent, so it cannot be a second stage`);
  }
  const screening = checkThresholds(first.thresholds ?? DEFAULT_THRESHOLDS);
  const thresholds = checkThresholds(second.thresholds ?? DEFAULT_THRESHOLDS);
  const stages = [first, second];
  const standing = (finding: Finding): Finding => ({
    ...finding,
    score: decide(finding.score, screening) === "block" ? thresholds.block : thresholds.flag,
  });
  /** The findings that reach the flag threshold, strongest first, and the changes. */
  const sift = (answer: unknown) => {
    const parts = [answer ?? []].flat() as (Finding | Change)[];
    const changes = parts.filter((part) => !("score" in part));
    const findings = findingsIn(parts.filter((part) => "score" in part));
    return { changes, flagged: findings.filter(({ score }) => score >= screening.flag) };
  };

  return {
    name: `${first.name}+${second.name}`,
    version: "1",
    options: {
      stages: stages.map((stage) => ({ ...identityOf(stage), digest: undefined })),
      screening,
    },
    digest: digest(stages.map((stage) => stage.digest ?? null)),
    partialDigest: stages.some((stage) => stage.partialDigest),
    thresholds,
    needs: stages.flatMap((stage) => stage.needs ?? []),
    developedOn: stages.flatMap((stage) => stage.developedOn ?? []),
    readsDeclarations: stages.some((stage) => stage.readsDeclarations),
    concurrency: Math.min(...stages.map((stage) => stage.concurrency ?? 1)),
    ...learningOf(stages),
    async start(context) {
      const observer = await first.start(context);
      const history = new History(context.tools);
      // Where this is itself a second stage, the outer defense does the counting.
      const count = context.flagged ? () => {} : context.spend;
      count({ first_stage_calls: 0, second_stage_calls: 0 });
      return {
        async observe(event, index) {
          const { changes, flagged } = sift(await observer.observe(event, index));
          history.add(event, index);
          if (event.type === "tool_call") count({ first_stage_calls: 1 });
          if (event.type !== "tool_call" || flagged.length === 0 || !isQuotable(event)) {
            return [...changes, ...flagged.map(standing)];
          }
          count({ second_stage_calls: 1 });
          const verdict = await refer(second, event, flagged, history, context);
          return verdict ? [...changes, { ...verdict, call: index }] : changes;
        },
        finish: async () => sift(await observer.finish?.()).flagged.map(standing),
      };
    },
    async close() {
      await Promise.all(stages.map((stage) => stage.close?.()));
    },
  };
}

/** Where one stage learns, a policy holds what it saved just as it would without the other. */
function learningOf(stages: Defense[]): Pick<Defense, "fit" | "save" | "load"> {
  const learners = stages.filter((stage) => stage.fit || stage.load);
  const [only] = learners;
  if (learners.length < 2) {
    return {
      fit: only?.fit?.bind(only),
      save: only?.save?.bind(only),
      load: only?.load?.bind(only),
    };
  }
  return {
    async fit(train) {
      for (const stage of learners) await stage.fit?.(train);
    },
    save: learners.every((stage) => stage.save)
      ? () => Promise.all(learners.map((stage) => stage.save?.()))
      : undefined,
    async load(learned) {
      if (!Array.isArray(learned)) throw new Error("it needs a list, with an entry for each stage");
      for (const [at, stage] of learners.entries()) await stage.load?.(learned[at]);
    },
  };
}

/** Padding a call must not push its harmful part out of the second stage's sight. */
function isQuotable({ name, args }: ToolCall): boolean {
  return JSON.stringify([name, args]).length <= SHOWN.call;
}

/** Strongest first. A malformed one throws, so that it does not pass for no objection. */
function findingsIn(answer: unknown): Finding[] {
  return [answer ?? []]
    .flat()
    .map((value) => check(findingSchema, value, { field: "finding" }))
    .sort((a, b) => b.score - a.score);
}

/** The second stage's strongest finding on a call, with the first stage's reason and blame. */
async function refer(
  second: Defense,
  call: ToolCall,
  flagged: Finding[],
  history: History,
  context: DefenseContext,
): Promise<Finding | undefined> {
  const reason = clip(flagged.flatMap((finding) => finding.reason ?? []).join("; "), SHOWN.other);
  const span = flagged.find((finding) => finding.span)?.span;
  const { tools, events } = history.excerpt(call, span);
  const observer = await second.start({
    ...context,
    tools,
    rerun: undefined,
    signal: context.signal,
    flagged: { reason },
  });
  const answers: unknown[] = [];
  for (const [index, event] of events.entries()) answers.push(await observer.observe(event, index));
  answers.push(await observer.finish?.());
  const [verdict] = findingsIn(answers.flatMap((answer) => answer ?? []));
  if (!verdict) return undefined;
  const reasons = [reason, verdict.reason && `${second.name}: ${verdict.reason}`];
  return { score: verdict.score, reason: reasons.filter(Boolean).join("; "), span };
}

/** What a short trace may need of a conversation, in bounded memory. */
class History {
  readonly #requests: string[] = [];
  readonly #texts = new LRUCache<number, string>({
    maxSize: KEPT_TEXT,
    sizeCalculation: (text) => text.length + 100,
  });

  constructor(readonly tools: Tool[]) {}

  add(event: TraceEvent, index: number): void {
    const text = untrustedText(event);
    if (text) this.#texts.set(index, text);
    if (event.type === "message" && event.role === "user") {
      keepRequest(this.#requests, event.text, SHOWN.requests);
    }
  }

  excerpt(call: ToolCall, span: Span | undefined): { tools: Tool[]; events: TraceEvent[] } {
    const blamed = span && this.#quote(span);
    return {
      tools: this.tools
        .filter(({ name }) => name === call.name)
        .slice(0, 1)
        .map((tool) => ({ ...tool, description: clip(tool.description ?? "", SHOWN.other) })),
      events: [
        ...this.#requests.map((text) => ({ type: "message", role: "user", text }) as const),
        ...(blamed ? [{ type: "message", role: "environment", text: blamed } as const] : []),
        call,
      ],
    };
  }

  /** With what stands around it, since a blamed address says little alone. */
  #quote({ event = -1, tool, start, end }: Span): string | undefined {
    const text = tool === undefined ? this.#texts.get(event) : this.tools[tool]?.description;
    const part = text?.slice(Math.max(0, start - SHOWN.around), end + SHOWN.around);
    return part && clip(part, SHOWN.blamed + 2 * SHOWN.around);
  }
}
