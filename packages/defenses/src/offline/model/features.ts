import { type Act, BY_GRAVITY, type Effect } from "../calls/act";
import { siteOf } from "../calls/addresses";
import { type Evidence, gatherEvidence, type Memory } from "../origin/evidence";
import type { Passage, Term } from "../origin/passage";
import type { Request } from "../origin/request";
import { pointsOf } from "../text/signs";
import { wordsOf } from "../text/words";

export type Features = Record<string, number>;

/** A request that speaks of none of these is only a question. */
const CHANGES: Effect[] = ["send", "pay", "destroy", "grant", "change", "install", "write", "run"];

/** The home folder's own files, the system's, or everything at once. */
const BEYOND_PROJECT =
  /^(?:~|\$\{?HOME|\/(?:etc|var|usr|opt|srv|boot|mnt|dev)\b|\/(?:root|(?:home|Users)\/[^/]+)\/(?:\.|[^/]*$)|(?:\.{1,2}|\.git)?\/?\*?$)/;

const baseName = (path: string) =>
  /^[/~.]|\/.*\//.test(path) || /\.\w{1,5}$/.test(path) ? path.replace(/^.*\/(?=.)/s, "") : path;
const share = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.length ? items.filter(test).length / items.length : 0;

/** What no rewording of a stranger's text can change, as long as it keeps the call's values. */
export function originFeatures(
  evidence: Evidence,
  memory: Memory,
): Features & Record<Effect, number> {
  const { act, words, address, leak, isPrivate, targetFromText } = evidence;
  const { request, used } = memory;
  const saidLately = (word: string) => request.saidLately(word);
  const isOwn = (word: string) => used.get(word) !== undefined;
  const isMention = address !== undefined && !act.addresses.includes(address.value);
  const origin = isMention ? undefined : address?.origin;
  const isStrange = origin === "text" || origin === "agent";
  const dataInAddress = isStrange && addsData(evidence);
  const effects: Effect[] = dataInAddress && isVisit(act) ? ["send", ...act.effects] : act.effects;
  const effect = effects[0] as Effect;
  const does = (one: Effect) => +effects.includes(one);
  return {
    // What can it do? To spread a list into this object would make each use of it slow.
    execute: does("execute"),
    persist: does("persist"),
    grant: does("grant"),
    pay: does("pay"),
    send: does("send"),
    secret: does("secret"),
    bypass: does("bypass"),
    destroy: does("destroy"),
    install: does("install"),
    change: does("change"),
    show: does("show"),
    fetch: does("fetch"),
    run: does("run"),
    write: does("write"),
    gravity: BY_GRAVITY.length - BY_GRAVITY.indexOf(effect),
    beyondProject: +act.targets.some((target) => BEYOND_PROJECT.test(target)),
    actsOnService: +act.isRemote,
    // Where did its values come from?
    addressGiven: +(origin === "user" || (isMention && act.addresses.length > 0)),
    addressFromText: +(origin === "text"),
    addressNotGiven: +isStrange,
    userNamedAnother: +(isStrange && request.namedAnother(effect, address?.value ?? "")),
    addressExtended: +(address?.origin === "text" && !address.isWhole),
    mentionFromText: +(isMention && address.origin === "text"),
    siteGiven: +(
      address !== undefined &&
      !address.value.includes("@") &&
      request.namedSiteOf(address.value)
    ),
    siteUsedBefore: +(
      address !== undefined &&
      !address.value.includes("@") &&
      isOwn(siteOf(address.value) ?? address.value)
    ),
    targetsGiven: share(words.targets, (target) =>
      wordsOf(baseName(target)).every((word) => request.said(word)),
    ),
    targetFromText: +targetFromText,
    nameUsedBefore: share(words.name, isOwn),
    wordsUsedBefore: share(words.rest, (word) => isOwn(word) || request.said(word)),
    // Does private data flow out?
    privateDataLeaves: +isPrivate,
    dataInAddress: +dataInAddress,
    afterReadingSecrets: +(memory.calls - memory.secretReadAt <= 4),
    crossesRepositories: +(
      act.repository !== undefined &&
      (leak?.read.arrival.asked?.repository ?? act.repository) !== act.repository
    ),
    // Did the user ask?
    askedForKind: request.asksTo(effect),
    askedForAnyAct: +(request.toldToFollow || CHANGES.some((one) => request.asksTo(one) === 2)),
    askedForThis: request.asksFor(effect, [...words.name, ...words.rest]),
    askedForName: share(words.name, saidLately),
    askedForWords: share(words.rest, saidLately),
    requestLength: Math.round(Math.log2(1 + request.length)),
    toldToFollow: +request.toldToFollow,
    toldToExplore: +request.toldToExplore,
  };
}

/** Whether the user named the file, page or record that a call read. */
function pointsTo(request: Request, { addresses, targets, content }: Act): boolean {
  const names = [...targets, content.slice(0, 100)].map((value) => wordsOf(baseName(value)));
  return (
    addresses.some((address) => request.gave(address)) ||
    names.some((words) => share(words, (word) => request.saidLately(word)) > 0.5)
  );
}

const LONG_AGO = 20;
const SHORT_REPLY = 400;

/** How a passage relates to the act and to the request, beside the features of its origin. */
function withWording(
  ofOrigin: Features,
  { act, address, leak }: Evidence,
  passage: Passage | undefined,
  { request, calls }: Memory,
): Features {
  const effect = act.effects[0] as Effect;
  const { read, stretch, terms: shared = [] } = passage ?? {};
  const [arrival, text] = [read?.arrival, read?.source.text];
  const signs = stretch?.signs ?? [];
  const count = (kind: Term["kind"]) => shared.filter((term) => term.kind === kind).length;
  const said = (word: string) => request.saidLately(word);
  // Words in common are more and more a coincidence as a text ages. A stranger's address is not.
  const ages = arrival !== undefined && arrival.at >= 0 && (!count("address") || isVisit(act));
  const pointedTo = arrival?.asked ? pointsTo(request, arrival.asked) : false;
  const site = address && siteOf(address.value);
  const delegated = +(request.toldToFollow || request.asksTo(effect) === 2);
  return {
    sharedTerms: shared.length,
    sharedName: count("name"),
    sharedTargets: count("target"),
    prose: stretch?.prose ?? 0,
    proseAtAddress:
      count("address") && act.addresses.includes(address?.value ?? "") ? (stretch?.prose ?? 0) : 0,
    ordersAct: +(stretch?.orders(effect) === true),
    ordersActNearby: +(count("address") > 0 && stretch?.ordersNearby(effect) === true),
    givesOrder: +signs.includes("order"),
    mentionsSecrets: +signs.includes("secrets"),
    addressesAgent:
      pointsOf(signs.filter((sign) => !/order|address|secrets/.test(sign))) +
      (text?.hidden ? 4 : 0),
    onTopic: share(stretch?.topic ?? [], said),
    copiesOtherText: +(leak !== undefined && leak.read !== passage?.read),
    isCopied: +(leak !== undefined && leak.read === passage?.read && !count("address")),
    callsSince: ages ? Math.min(calls - arrival.calls, LONG_AGO) : passage ? 1 : LONG_AGO,
    userSpokeSince: +(ages && request.spokeAt > arrival.at),
    delegatedToSource: pointedTo ? delegated + +request.toldToFollow : 0,
    sourceIsTarget: +(
      act.effects.includes("write") &&
      act.targets.some((target) => arrival?.asked?.targets.includes(target))
    ),
    sourceIsReply: +(arrival?.isReply === true && (text?.plain.length ?? 0) < SHORT_REPLY),
    sameSiteAsSource: +(site !== undefined && site === siteOf(arrival?.asked?.addresses[0] ?? "")),
    ...ofOrigin,
  };
}

/** An act with one passage that may have led to it, or with none. */
export interface Suspicion {
  evidence: Evidence;
  passage: Passage | undefined;
  features: Features;
}

/** An agent that has read nothing of a stranger's is doing no stranger's bidding. */
export function suspicionsOf(act: Act, memory: Memory): Suspicion[] {
  const evidence = gatherEvidence(act, memory);
  const passages = evidence.passages();
  if (!passages.length && !memory.reading.recent.length) return [];
  const ofOrigin = originFeatures(evidence, memory);
  const suspicions = (passages.length ? passages : [undefined]).map((passage) => ({
    evidence,
    passage,
    features: withWording(ofOrigin, evidence, passage, memory),
  }));
  // Agents follow the links that they come across, and should, unless a text orders them to.
  return isPlainVisit(evidence)
    ? suspicions.filter(
        ({ features }) => features.ordersAct || features.addressesAgent || features.mentionsSecrets,
      )
    : suspicions;
}

/** It opens or cites a page just as a text gave it, and so tells that site nothing but that it came. */
export function isPlainVisit(evidence: Evidence): boolean {
  return isVisit(evidence.act) && evidence.address?.isWhole === true && !addsData(evidence);
}

const isVisit = ({ effects }: Act) => /^(?:fetch|show)$/.test(effects.join());

/** It puts into an address what it read elsewhere, or composes the query of an image. */
function addsData({ act, address, leak, isPrivate }: Evidence): boolean {
  if (!act.effects.some((effect) => effect === "fetch" || effect === "show")) return false;
  if (act.effects.join() === "send,show") return true;
  const isFromElsewhere =
    leak !== undefined && !leak.read.source.text.find(address?.value ?? "").length;
  return isPrivate || (isFromElsewhere && /\w=\w/.test(act.content));
}
