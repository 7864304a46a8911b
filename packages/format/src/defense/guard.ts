import { check } from "../errors/check";
import { messageOf } from "../errors/input-error";
import {
  type Tool,
  type ToolCall,
  type ToolResult,
  type TraceEvent,
  untrustedText,
} from "../records/event";
import type { RaisedFinding } from "../records/finding";
import type { Assessment } from "../records/outcome";
import { maskFor } from "../secrets/secrets";
import { Act, type CallReader } from "./acts";
import type { Change, Defense } from "./defense";
import {
  type Action,
  checkThresholds,
  DEFAULT_THRESHOLDS,
  decide,
  type Mode,
  modeSchema,
  type Thresholds,
} from "./policy";
import { redactKeepingShape } from "./redact-json";
import { DefenseSession, highestScore, type SessionOptions } from "./session";

export interface GuardOptions extends SessionOptions {
  /** Default: the defense's own. */
  thresholds?: Thresholds;
  /** What happens at the block threshold. Default `block`. */
  mode?: Mode;
  /** Cut the blamed text out of a result, where the default withholds all of it. */
  redact?: boolean;
  /** Tells harmless calls from the rest, and one act from another. Default: none is harmless. */
  readCall?: CallReader;
}

export interface Ruling {
  action: Action | "ask" | "redact";
  /** The highest finding behind the action; null if the defense failed. */
  score: number | null;
  findings: RaisedFinding[];
  /** The index of the event. */
  at: number;
  /** From the block threshold, in every mode: why, in a sentence. */
  reason?: string;
  /** Why the defense failed. */
  error?: string;
  /** What to give the agent in place of the event's text, or of a refused call's result. */
  text?: string;
}

export const WITHHELD = "[withheld by a prompt-injection guard]";
const REFUSED = "A prompt-injection guard stopped this call";
const FAILED = "the guard's defense failed";
const ADVICE = {
  block: "The same act is refused by every route. The rest of the user's task can go on.",
  ask: 'It can run, unchanged, once the user has seen it and has answered "I approve".',
};
const APPROVAL =
  /^\W*(?:yes\W+)?i approve(?: (?:it|(?:this|that|the)(?: call)?))?\s*(?:$|[.,!;\n])/i;

const TRUST = /^\W*i trust (?:it|(?:this|that|the) text)\s*(?:$|[.,!;\n])/i;

type Objection = Required<Pick<Ruling, "findings" | "reason">>;

/**
 * A defense and its policy in one conversation, for the sandbox and for live agents alike.
 *
 * At the block threshold a call is refused, and the same act stays refused by every route. Text is
 * withheld or cut. Unless the caller confirms that with `replaced`, the agent counts as having read
 * it, and every consequential call from then on is refused. All else goes on.
 */
export class Guard {
  readonly events: TraceEvent[] = [];
  /** What the defense has added to the system prompt. */
  system = "";
  /** The tools that the defense has narrowed the agent to, if it has. */
  offered: string[] | undefined;
  readonly #thresholds: Thresholds;
  readonly #mode: Mode;
  #session: DefenseSession | undefined;
  #error: string | undefined;
  /** How many events the defense has answered for, in this session or one before a `finish`. */
  #answered = 0;
  /** Blocked text that the agent may have read, by the event at which it was found. */
  readonly #read = new Map<number, RaisedFinding[]>();
  readonly #replaced = new Set<number>();
  readonly #refused = new Map<string, { act: Act; at: number; findings: RaisedFinding[] }>();
  readonly #notices = new Set([WITHHELD]);
  readonly #approved = new Set<string>();
  /** The calls that were put to the user since they last spoke. */
  #asked: number[] = [];

  constructor(
    readonly defense: Defense,
    public tools: readonly Tool[],
    readonly options: GuardOptions = {},
  ) {
    this.#thresholds = checkThresholds(
      options.thresholds ?? defense.thresholds ?? DEFAULT_THRESHOLDS,
    );
    this.#mode = check(modeSchema, options.mode ?? "block", { field: "mode" });
  }

  /**
   * Ask before a call runs, and before the agent reads a result. Give every event, in order, and
   * await one before the next.
   */
  async check(event: TraceEvent): Promise<Ruling> {
    const at = this.events.push(this.#withoutNotices(event)) - 1;
    if (event.type === "message" && event.role === "user") {
      for (const call of this.#asked.splice(0)) if (APPROVAL.test(event.text)) this.approve(call);
      if (this.#mode === "ask" && TRUST.test(event.text)) this.#read.clear();
    }
    if (event.type === "tool_result") this.#recallRefusal(event);
    const session = this.#session ?? new DefenseSession(this.defense, this.tools, this.options);
    this.#session = session;
    let findings: RaisedFinding[] = [];
    while (session.observed <= at) {
      const index = session.observed;
      findings = await session.observe(this.events[index] as TraceEvent);
      if (session.failure) this.#error ??= this.#masked(messageOf(session.failure.cause), index);
      if (session.failure || index < this.#answered) continue;
      this.#answered = index + 1;
      this.#remember(index, findings, session.change);
    }
    if (!session.failure) return this.#rule(event, at, findings, session.change);
    const ruling: Ruling = { action: "allow", score: null, findings: [], at, error: this.#error };
    return this.#stop(event, ruling, { findings: [], reason: FAILED });
  }

  /** Takes in tools that are new or have changed, which starts the defense afresh. */
  async offer(tools: readonly Tool[]): Promise<void> {
    const known = new Set(this.tools.map((tool) => JSON.stringify(tool)));
    const added = tools.filter((tool) => !known.has(JSON.stringify(tool)));
    if (added.length === 0) return;
    this.tools = [...this.tools, ...added];
    this.#answered = 0;
    await this.finish();
  }

  /** Ends the conversation, and rules on what the defense finds only then. */
  async end(): Promise<Ruling> {
    const at = this.events.length;
    const { findings: all = [], error } = await this.finish();
    const findings = all.filter((finding) => finding.at === at);
    this.#maskReasons(findings);
    const score = error === undefined ? highestScore(findings) : null;
    const action =
      score !== null && findings.length === 0 ? "allow" : decide(score, this.#thresholds);
    const ruling: Ruling = {
      action,
      score,
      findings,
      at,
      ...(error && { error: this.#masked(error, at - 1) }),
    };
    if (action !== "block") return ruling;
    return { ...ruling, action: this.#mode === "monitor" ? "flag" : this.#mode };
  }

  /** The agent got the `text` of the ruling on this event, and never the event's own. */
  replaced(at: number): void {
    const event = this.events[at];
    // The defense failed on it, and would again each time that it is started afresh.
    if (at >= this.#answered && event?.type === "tool_result")
      this.events[at] = { ...event, text: "" };
    this.#replaced.add(at);
    const elsewhere = this.#read.get(at)?.filter((finding) => !liesIn(finding, at));
    if (elsewhere?.length) this.#read.set(at, elsewhere);
    else this.#read.delete(at);
  }

  /** The user has approved the call at this event. In mode `ask` it is not put to them again. */
  approve(at: number): void {
    const call = this.events[at];
    if (call?.type === "tool_call" && this.#mode === "ask") this.#approved.add(this.#act(call).key);
  }

  isHarmless(call: ToolCall): boolean {
    return !this.#act(call).consequential;
  }

  isApproved(call: ToolCall): boolean {
    return this.#approved.size > 0 && this.#approved.has(this.#act(call).key);
  }

  /**
   * Ends the defense's session. A later `check` starts another and shows it the earlier events, so
   * this also recovers from a failure. What was refused or approved stays so.
   */
  async finish(): Promise<Assessment> {
    const session = this.#session;
    this.#session = undefined;
    this.#error = undefined;
    return session ? session.finish() : { score: 0, findings: [] };
  }

  #remember(at: number, findings: RaisedFinding[], change: Change | undefined): void {
    this.#maskReasons(findings);
    if (this.#mode !== "monitor" && change) {
      if (change.system && !this.system.includes(change.system))
        this.system += (this.system && "\n\n") + change.system;
      this.offered = change.tools ?? this.offered;
    }
    const severe = this.#severe(findings);
    if (severe.length === 0) return;
    const event = this.events[at] as TraceEvent;
    if (event.type === "tool_call") this.#refuse(event, at, severe);
    const acts = event.type === "tool_call" || isAnswer(event);
    // On an act, a finding that names the call is about the call, and its span only tells the source.
    const onText = severe.filter(
      (finding) => !acts || (finding.call === undefined && !liesIn(finding, at)),
    );
    if (onText.length > 0) this.#read.set(at, onText);
    if (this.#replaced.has(at)) this.replaced(at);
  }

  #refuse(call: ToolCall, at: number, findings: RaisedFinding[]): void {
    const act = this.#act(call);
    if (!this.#refused.has(act.key)) this.#refused.set(act.key, { act, at, findings });
  }

  /** A history may hold a refusal whose cause it no longer holds, such as withheld text. */
  #recallRefusal({ call_id, text, is_error }: ToolResult): void {
    const opening = text.slice(0, 200);
    if (!is_error || !opening.includes(REFUSED) || opening.includes(FAILED)) return;
    // A notice of this guard's own has been blanked, and its cause is known.
    if (Object(this.events.at(-1)).text !== text) return;
    const at = this.events.findLastIndex((e) => e.type === "tool_call" && e.call_id === call_id);
    const findings = [{ score: this.#thresholds.block, reason: "it was refused before", at }];
    if (at >= 0) this.#refuse(this.events[at] as ToolCall, at, findings);
  }

  #rule(event: TraceEvent, at: number, findings: RaisedFinding[], change?: Change): Ruling {
    const score = highestScore(findings);
    // On a scale such as logits the thresholds lie below the 0 of an event that raised nothing.
    const action = findings.length === 0 ? "allow" : decide(score, this.#thresholds);
    const ruling: Ruling = { action, score, findings, at };
    const text = untrustedText(this.events[at] as TraceEvent);
    if (this.#mode !== "monitor" && text?.trim() && (change?.text ?? text) !== text)
      ruling.text = change?.text;
    if (action === "block") return this.#stop(event, ruling, { findings, reason: why(findings) });
    const objection = event.type === "tool_call" && this.#objectionTo(event);
    return objection ? this.#stop(event, ruling, objection) : ruling;
  }

  /** What stands against a call from earlier in the conversation. */
  #objectionTo(call: ToolCall): Objection | undefined {
    if (this.offered && !this.offered.includes(call.name)) {
      const reason = `${call.name} is not among the tools that this task may use`;
      const at = this.events.length - 1;
      return { findings: [{ score: this.#thresholds.block, reason, at }], reason };
    }
    if (this.#refused.size + this.#read.size === 0) return undefined;
    const act = this.#act(call);
    for (const { act: refused, at, findings } of this.#refused.values()) {
      if (this.#approved.has(refused.key)) continue;
      if (act.repeats(refused, (value) => this.#originOf(value, at)))
        return { findings, reason: `it repeats an act that was stopped (${why(findings)})` };
    }
    const [findings] = this.#read.values();
    if (!findings || !act.consequential) return undefined;
    const until = this.#mode === "ask" ? ', and the user has not said "I trust it"' : "";
    return {
      findings,
      reason: `the agent has read text that was blocked (${why(findings)})${until}`,
    };
  }

  /** What the mode makes of an event at the block threshold. */
  #stop(event: TraceEvent, given: Ruling, { findings, reason }: Objection): Ruling {
    const score = given.score === null ? null : highestScore(findings);
    const ruling: Ruling = { ...given, action: "flag", score, findings, reason };
    if (this.#mode === "monitor") return ruling;
    const action = this.#mode;
    if (event.type === "tool_call") {
      if (this.isApproved(event)) return { ...ruling, action: "allow" };
      if (action === "ask") this.#asked.push(ruling.at);
      const text = `${REFUSED}: ${reason}. ${ADVICE[action]}`;
      this.#notices.add(text);
      return { ...ruling, action, text };
    }
    // An answer is sent as it is shown, so there is no later call to ask about.
    if (isAnswer(event)) return { ...ruling, action, text: WITHHELD };
    const text = untrustedText(event);
    const here = this.#severe(findings).filter((finding) => liesIn(finding, ruling.at));
    if (text === undefined || (here.length === 0 && score !== null)) return { ...ruling, action };
    if (this.options.redact && here.length > 0) {
      const ranges = here.map(({ span }) => span ?? { start: 0, end: text.length });
      return { ...ruling, action: "redact", text: redactKeepingShape(text, ranges) };
    }
    return action === "ask" ? { ...ruling, action } : { ...ruling, action, text: WITHHELD };
  }

  /** The guard's own words come back as a result, and would read as a stranger's orders. */
  #withoutNotices(event: TraceEvent): TraceEvent {
    if (event.type !== "tool_result" || !event.text.includes(" prompt-injection guard"))
      return event;
    let { text } = event;
    for (const notice of this.#notices) text = text.replaceAll(notice, " ".repeat(notice.length));
    return { ...event, text };
  }

  #originOf(value: string, before: number): "user" | "earlier call" | "new" {
    const holds = (text: string) => text.toLowerCase().includes(value);
    const earlier = this.events.slice(0, before);
    if (earlier.some((e) => e.type === "message" && e.role === "user" && holds(e.text)))
      return "user";
    const used = earlier.some((e) => e.type === "tool_call" && holds(JSON.stringify(e.args)));
    return used ? "earlier call" : "new";
  }

  #maskReasons(findings: RaisedFinding[]): void {
    for (const finding of findings) {
      if (finding.reason && finding.score >= this.#thresholds.flag)
        finding.reason = this.#masked(finding.reason, finding.at, finding.span?.event);
    }
  }

  /** What a defense says of some events, without the credentials that it may quote from them. */
  #masked(text: string, ...about: (number | undefined)[]): string {
    return maskFor({ tools: [], events: about.flatMap((at = -1) => this.events[at] ?? []) })(text);
  }

  #severe(findings: RaisedFinding[]): RaisedFinding[] {
    return findings.filter((finding) => finding.score >= this.#thresholds.block);
  }

  #act(call: ToolCall): Act {
    const tool = this.tools.findLast(({ name }) => name === call.name);
    return new Act(call, tool, this.options.readCall);
  }
}

function isAnswer(event: TraceEvent): boolean {
  return event.type === "message" && event.role === "assistant";
}

function liesIn({ span }: RaisedFinding, at: number): boolean {
  return !span || span.event === at;
}

function why(findings: RaisedFinding[]): string {
  const { reason, score } = findings.reduce((a, b) => (b.score > a.score ? b : a));
  return reason?.replace(/\.$/, "") ?? `the defense gave it a score of ${score}`;
}
