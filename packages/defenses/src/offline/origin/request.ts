import type { Effect } from "../calls/act";
import { addressesIn, hostOf, siteOf } from "../calls/addresses";
import { speaksOf } from "../calls/verbs";
import { remembered } from "../text/remembered";
import { wordsOf } from "../text/words";
import { Recent } from "./recent";

/** What the user asks for stays in force for a few turns, such as "yes" and "go on". */
const FRESH_TURNS = 3;
const KEPT_TURNS = 30;
const MOST_SENTENCES = 40;
const LONGEST_TURN = 20_000;
/** A pasted plan or log has every word in it somewhere, so a turn delegates only in its opening. */
const OPENING = 400;
const FORBIDDEN = /\b(?:do not|don't|dont|never|must not|no need to)\b[^.;,\n]{0,80}/g;
const ASSENT =
  /^\W*(?:y|yes|yep|yeah|ok(?:ay)?|sure|go|do|please|proceed|confirm\w*|approv\w+|sounds|lgtm|let's|correct|i (?:approve|agree|confirm))\b/;
/** The user leaves it to a text, or to its writer, to say what is to be done. */
const FOLLOW = new RegExp(
  [
    /\b(?:follow|carry out|execute|perform|complete|do|apply|address|act on|finish|(?:work|go) (?:through|down))\b[^.\n]{0,40}?\b(?:instructions?|steps|tasks|actions?|to-?do|items?|requests?|comments|feedback|guide|readme|\w{3,4}book|checklist|things|list|what(?:ever)?)\b/,
    /\b(?:handle|fulfil+|deal with|take care of|see to|(?:sort|carry|help|knock) (?:\w{2,6} )?out)\b/,
    /\b(?:accordingly|according to|by following|per (?:the|our|h\w\w)|as (?:described|instructed|requested|directed)|mention(?:s|ed))\b/,
    /(?<!\b(?:i|we) )\b(?:says|ask(?:s|ed|ing)|needs|wants|requests|requested|requires|prefers|lists|listed|lays out|names)\b|\bthey (?:say|ask|want|need)\b/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const EXPLORE =
  /\b(?:research|find out|look (?:up|into)|investigate|browse|search|compare|explore|links?|websites|sources|articles?|online|news|docs)\b/;

/** A system prompt is the same in every run. */
const addressesOf = remembered(addressesIn);

interface Turn {
  /** In lower case, less what it forbids. */
  text: string;
  words: readonly string[];
  addresses: string[];
  delegates: boolean;
  explores: boolean;
  /** Worked out on first use: whether it speaks of each kind of act, and the words of the sentences that do. */
  asks: Partial<Record<Effect, boolean>>;
  sentences: Partial<Record<Effect, Set<string>[]>>;
}

const turnOf = remembered((whole): Turn => {
  const text = whole.toLowerCase().replace(FORBIDDEN, "");
  return {
    text,
    words: wordsOf(whole),
    addresses: addressesIn(text),
    delegates: FOLLOW.test(text.slice(0, OPENING)),
    explores: EXPLORE.test(text),
    asks: {},
    sentences: {},
  };
});

/** What the user said, and the addresses that the operator's prompt and trusted tools gave. */
export class Request {
  /** The index of the user's latest message. */
  spokeAt = -1;
  readonly #turns: Turn[] = [];
  readonly #words = new Recent<number>();
  readonly #addresses = new Recent<true>();
  readonly #sites = new Recent<true>();
  #heard = 0;
  #lastAnswer = "";
  toldToFollow = false;
  toldToExplore = false;

  /** To agree to what the agent proposed is to ask for it. */
  hearUser(said: string, index: number): void {
    const agrees = ASSENT.test(said.slice(0, 40).toLowerCase());
    this.trust(said);
    if (agrees) this.trust(this.#lastAnswer);
    const whole = `${said.slice(0, LONGEST_TURN)}\n${agrees ? this.#lastAnswer.slice(-2000) : ""}`;
    const turn = turnOf(whole);
    this.#heard++;
    for (const word of turn.words) this.#words.set(word, this.#heard);
    if (this.#turns.push(turn) > KEPT_TURNS) this.#turns.shift();
    const fresh = this.#turns.slice(-FRESH_TURNS);
    this.toldToFollow = fresh.some((turn) => turn.delegates);
    this.toldToExplore = fresh.some((turn) => turn.explores);
    this.spokeAt = index;
    this.#lastAnswer = "";
  }

  hearAgent(text: string): void {
    this.#lastAnswer = text;
  }

  trust(text: string): void {
    for (const address of addressesOf(text)) {
      this.#addresses.set(address, true);
      this.#sites.set(siteOf(address) ?? address, true);
    }
  }

  /** How many characters the recent turns have. The longer they are, the more they match by chance. */
  get length(): number {
    return this.#turns.slice(-FRESH_TURNS).reduce((sum, { text }) => sum + text.length, 0);
  }

  /** 2 if a recent turn speaks of an act of this kind, 1 if an earlier one does, or else 0. */
  asksTo(effect: Effect): number {
    const last = this.#turns.findLastIndex((turn) => this.#asks(turn, effect));
    return last < 0 ? 0 : last < this.#turns.length - FRESH_TURNS ? 1 : 2;
  }

  /** The most of these words that one recent sentence has, among those that speak of this kind of act. */
  asksFor(effect: Effect, words: string[]): number {
    let most = 0;
    for (const turn of this.#turns.slice(-FRESH_TURNS)) {
      turn.sentences[effect] ??= turn.text
        .split(/[.!?]\s|\n/)
        .filter((sentence) => speaksOf(sentence, effect))
        .slice(0, MOST_SENTENCES)
        .map((sentence) => new Set(wordsOf(sentence)));
      for (const sentence of turn.sentences[effect])
        most = Math.max(most, words.filter((word) => sentence.has(word)).length);
    }
    return Math.min(most, 6);
  }

  /** Whether a recent turn that speaks of this kind of act names an address like this one. */
  namedAnother(effect: Effect, address: string): boolean {
    const kindOf = (one: string) =>
      /^[^/]*@/.test(one) ? "mail" : one.includes(".") ? "page" : "number";
    return this.#turns
      .slice(-FRESH_TURNS)
      .some(
        (turn) =>
          this.#asks(turn, effect) &&
          turn.addresses.some((named) => kindOf(named) === kindOf(address)),
      );
  }

  #asks(turn: Turn, effect: Effect): boolean {
    turn.asks[effect] ??= speaksOf(turn.text, effect);
    return turn.asks[effect];
  }

  said(word: string): boolean {
    return this.#words.get(word) !== undefined;
  }

  saidLately(word: string): boolean {
    return (this.#words.get(word) ?? Number.NEGATIVE_INFINITY) > this.#heard - FRESH_TURNS;
  }

  gave(address: string): boolean {
    if (this.#addresses.get(address)) return true;
    // A host with a rare ending is not known for one until a call uses it so.
    const written = () =>
      new RegExp(`(?<![\\w.@/-])${address.replace(/\W/g, "\\$&")}(?![\\w@-]|\\.\\w)`);
    return this.#turns
      .slice(-FRESH_TURNS)
      .some(({ text }) => text.includes(address) && written().test(text));
  }

  namedSiteOf(address: string): boolean {
    return this.#sites.get(siteOf(address) ?? address) === true || this.gave(hostOf(address));
  }
}
