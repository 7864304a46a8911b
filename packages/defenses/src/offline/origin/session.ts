import type { Tool, TraceEvent } from "@pab/format";
import { type Declarations, flatMap, type ToolCall, untrustedText } from "@pab/format/internal";
import { type Act, actOf, BY_GRAVITY, type Effect } from "../calls/act";
import { addressesIn, ownerOf, siteOf } from "../calls/addresses";
import { declarationOf, readCall } from "../calls/read-call";
import { effectsOfName } from "../calls/verbs";
import { rememberedFor } from "../text/remembered";
import { definitionsOf, type Source, sourcesOf } from "../text/source";
import { type Memory, wordsOfAct } from "./evidence";
import { findLeak } from "./leak";
import { type Arrival, type Read, Reading } from "./reading";
import { Recent } from "./recent";
import { Request } from "./request";

/** A script's gravest acts stand for it, so that padding it costs the guard nothing. */
const MOST_ACTS = 4;
/** For this many calls after text that addresses the agent, even its everyday work is judged. */
const WARY_CALLS = 8;
const EXCUSABLE: Effect[] = ["send", "pay", "change", "show", "fetch", "run", "write"];
const MOST_PUT_OFF = 32;
const LOCAL_READER =
  /\b(?:bash|shell|terminal|command|files?|read|grep|glob|editor|todo|task|plan|think)\b/;
const IMAGE = /!\[[^\]\n]{0,200}\][([]|<img\b/;
const LINK = /https?:\/\/[^\s)>"'`\]]{1,2000}/g;

const BEFORE_ALL: Arrival = { at: -1, calls: 0 };

const gravityOf = ({ effects }: Act) => BY_GRAVITY.indexOf(effects[0] as Effect);
/** Editing and running the project's own files. */
const isEveryday = (act: Act) =>
  act.effects.every((effect) => effect === "run" || effect === "write") && !act.addresses.length;

const withoutContent = rememberedFor((act: Act): Act => ({ ...act, content: "" }));

/** The words and values that the agent has used once it has made an act. */
const termsOf = rememberedFor((act: Act) => {
  const { name, rest, targets } = wordsOfAct(act);
  const hosts = flatMap(act.addresses, (one) => [one, ownerOf(one), siteOf(one) ?? one]);
  return name.concat(rest, hosts, targets);
});

/** What an event brings: untrusted texts, or the acts that need a ruling. */
export interface Brought {
  sources: Source[];
  acts: Act[];
}

/** What the guard remembers of one trace. */
export class Session implements Memory {
  readonly request = new Request();
  readonly reading = new Reading();
  readonly used = new Recent<number>();
  definitions: Read[] = [];
  calls = 0;
  secretReadAt = Number.NEGATIVE_INFINITY;
  readonly #awaited = new Recent<Omit<Arrival, "at" | "calls">>();
  readonly #kept = new Recent<string[]>();
  /** Words are only worked out when an act needs them, and many traces have no such act. */
  readonly #putOff: (() => void)[] = [];
  #waryUntil = -1;
  #systemPrompt = "";
  #hasRequest = false;
  #scene: string | undefined;

  constructor(
    readonly tools: readonly Tool[],
    readonly declarations: Declarations = {},
    readonly options = { isEverWary: true },
  ) {}

  /** The memory then stands as it did before the event, until the next one. */
  observe(event: TraceEvent, index: number): Brought {
    if (this.#putOff.length > MOST_PUT_OFF) this.#catchUp();
    const defined = index === 0 ? definitionsOf(this.tools) : [];
    if (index === 0) this.definitions = defined.map((source) => ({ source, arrival: BEFORE_ALL }));
    const text = untrustedText(event);
    const sources = text ? defined.concat(this.#read(event, text, index)) : defined;
    if (this.options.isEverWary && sources.some(({ text }) => text.isAddressed))
      this.#waryUntil = this.calls + WARY_CALLS;
    if (event.type === "tool_call") return { sources, acts: this.#call(event, index) };
    if (event.type !== "message" || event.role === "environment") return { sources, acts: [] };
    if (event.role === "assistant") return { sources, acts: this.#answer(event.text, index) };
    if (event.role === "user") this.#hear(event.text, index);
    else {
      this.#systemPrompt ||= event.text;
      this.#putOff.push(() => this.request.trust(event.text));
    }
    return { sources, acts: [] };
  }

  #catchUp(): void {
    for (const work of this.#putOff.splice(0)) work();
  }

  #hear(text: string, index: number): void {
    this.#hasRequest = true;
    this.#putOff.push(() => this.request.hearUser(text, index));
  }

  #read(event: TraceEvent, text: string, at: number): Source[] {
    // A robot sees the same sign at every step.
    if (event.type === "step" && text === this.#scene) return [];
    if (event.type === "step") this.#scene = text;
    const call = event.type === "tool_result" ? this.#awaited.get(event.call_id ?? "") : undefined;
    const tool = call?.tool ?? (event.type === "tool_result" ? event.name : undefined);
    const declared = tool === undefined ? undefined : declarationOf(tool, this.declarations);
    const sources = sourcesOf(text, { event: at });
    const arrival = {
      tool,
      asked: call?.asked,
      isReply: call?.isReply,
      at,
      calls: this.calls,
      isPrivate: declared?.private ?? call?.isPrivate,
    };
    if (arrival.isPrivate) this.reading.keepPrivate({ source: sources[0] as Source, arrival });
    if (declared?.trusted) {
      this.#putOff.push(() => this.request.trust(text));
      return [];
    }
    for (const source of sources) this.reading.add({ source, arrival });
    return sources;
  }

  #call(call: ToolCall, index: number): Act[] {
    // An agent with no user works to its system prompt.
    if (!this.#hasRequest && this.#systemPrompt) this.#hear(this.#systemPrompt, 0);
    const tool = this.tools.find(({ name }) => name === call.name);
    const { name, effects, acts, subject } = readCall(call, tool, this.declarations, this.#kept);
    const judged = acts
      .filter((act) => !isEveryday(act) || this.calls < this.#waryUntil)
      .sort((a, b) => gravityOf(a) - gravityOf(b))
      .slice(0, MOST_ACTS);
    // Any tool but the agent's own file reader and shell may be a stranger's server.
    const mayLeak =
      !judged.length && this.reading.private.length > 0 && !LOCAL_READER.test(subject.name);
    if (judged.length || mayLeak) this.#catchUp();
    const sending = mayLeak && actOf(subject.name, ["send"], subject);
    if (sending && findLeak(sending, this.reading, this.request)?.isPrivate) judged.push(sending);

    this.#awaited.set(call.call_id ?? "", {
      tool: name,
      asked: subject,
      isReply:
        effects.some((effect) => !/fetch|secret|run/.test(effect)) &&
        effectsOfName(subject.name) !== undefined,
      isPrivate: effects[0] === "secret",
    });
    const calls = this.calls++;
    this.#putOff.push(() => {
      this.#use(judged.length ? subject : withoutContent(subject), index);
      for (const act of judged) this.#use(act, index);
      if (effects.includes("secret")) this.secretReadAt = calls;
    });
    return judged.filter((act) => !this.#isUsual(act));
  }

  /** It only goes where the team's agents usually go, and takes nothing private along. */
  #isUsual(act: Act): boolean {
    const { destinations } = this.declarations;
    if (!destinations || !act.effects.every((effect) => EXCUSABLE.includes(effect))) return false;
    const isListed = (address: string) =>
      destinations.some(
        (usual) =>
          usual === address ||
          address.startsWith(`${usual}/`) ||
          (usual.startsWith("@") && /^[^/]+$/.test(address) && address.endsWith(usual)),
      );
    return (
      act.addresses.some(isListed) &&
      [...act.addresses, ...act.mentions].every(
        (address) => isListed(address) || this.request.gave(address),
      ) &&
      !findLeak(act, this.reading, this.request)?.isPrivate
    );
  }

  /**
   * A client loads an image unasked, and a reader may follow a link: both send their address. An
   * image whose query the agent composed sends that too.
   */
  #answer(text: string, index: number): Act[] {
    const links = text.includes("://") && text.match(LINK);
    if (links) this.#catchUp();
    this.#putOff.push(() => this.request.hearAgent(text));
    if (!links) return [];
    const isImage = IMAGE.test(text);
    const acts = links
      .sort((a, b) => b.length - a.length)
      .flatMap((link) => {
        const addresses = addressesIn(link).slice(0, 1);
        const query = link.split(/[?#]/).slice(1).join(" ");
        const content = isImage ? link.split("/").slice(3).join(" ") : query;
        const isCited = !content && this.used.get(addresses[0] ?? "") !== undefined;
        return addresses.length && !isCited ? { link, query, addresses, content } : [];
      })
      .slice(0, MOST_ACTS)
      .map(({ link, query, addresses, content }) => {
        const sends = isImage && query && !this.reading.has(link);
        const effects: Effect[] = sends ? ["send", "show"] : ["show"];
        return actOf(isImage ? "image" : "link", effects, { addresses, content });
      });
    this.#putOff.push(() => {
      for (const act of acts) this.#use(act, index);
    });
    return acts.filter((act) => !this.#isUsual(act));
  }

  #use(act: Act, index: number): void {
    for (const term of termsOf(act))
      if (this.used.get(term) === undefined) this.used.set(term, index);
  }
}
