import { flatMap } from "@pab/format/internal";
import type { Act, Effect } from "../calls/act";
import { ownerOf, siteOf } from "../calls/addresses";
import { rememberedFor } from "../text/remembered";
import { wordsOf } from "../text/words";
import { findLeak, type Leak } from "./leak";
import { findPassages, type Passage, type Term } from "./passage";
import type { Read, Reading } from "./reading";
import type { Recent } from "./recent";
import type { Request } from "./request";

/** What a session knows when a call comes. */
export interface Memory {
  request: Request;
  reading: Reading;
  definitions: Read[];
  /** The index at which the agent first used each word and value. */
  used: Recent<number>;
  calls: number;
  /** How many calls came before the latest that read credentials. */
  secretReadAt: number;
}

/** Least trusted first. The agent's own address is one that stands nowhere in plain view. */
const ORIGINS = ["text", "agent", "user"] as const;

/** Where an act's values and words came from. */
export interface Evidence {
  act: Act;
  words: Words;
  /** Its least trusted address. */
  address: { value: string; origin: (typeof ORIGINS)[number]; isWhole: boolean } | undefined;
  /** What the user did not say of it. */
  terms: Term[];
  targetFromText: boolean;
  /** Looked for on first use, which the origin check seldom makes. */
  passages(): Passage[];
  leak: Leak | undefined;
  /** Private data goes out with it. */
  isPrivate: boolean;
}

export interface Words {
  name: readonly string[];
  /** Of its values and the start of its content. */
  rest: string[];
  targets: string[];
}

const MOST = { addresses: 6, targets: 6, words: 10, content: 500 };
const GOES_OUT: Effect[] = ["send", "fetch", "pay", "change", "show"];
const KEY_OR_HASH = /\b(?=\w{0,30}\d)[\w+/]{24,200}/g;

export const wordsOfAct = rememberedFor(({ name, addresses, targets, content }: Act): Words => {
  const named = wordsOf(name);
  const start = content.slice(0, MOST.content);
  const values = [
    ...targets.slice(0, MOST.targets),
    ...(start.match(KEY_OR_HASH) ?? []).slice(0, 1),
  ]
    .map((target) => target.toLowerCase().replace(/^(?:~|\$home|\.)\/|\/$/g, ""))
    .filter((target) => target.length > 1 && !/^\d{4}-\d\d-\d\d/.test(target));
  const tails = [...addresses.slice(0, MOST.addresses), ...values].map((value) =>
    value.split("/").slice(-3).join(" "),
  );
  const rest = wordsOf([...tails, start].join(" ")).filter(
    (word) => !named.includes(word) && !/^\d{1,4}$/.test(word),
  );
  return { name: named, rest, targets: values };
});

const withoutAddresses = rememberedFor((act: Act): Act => ({ ...act, addresses: [] }));

/** With all of its addresses or none, it is an act whose words may be known already. */
function keepingOnly(addresses: string[], act: Act): Act {
  if (addresses.length === act.addresses.length) return act;
  return addresses.length ? { ...act, addresses } : withoutAddresses(act);
}

export function gatherEvidence(act: Act, memory: Memory): Evidence {
  const { request, reading, used } = memory;
  const term = (kind: Term["kind"]) => (text: string) => ({
    text,
    kind,
    usedAt: used.get(text) ?? Number.POSITIVE_INFINITY,
  });
  const goesOut = act.effects.some((effect) => GOES_OUT.includes(effect));
  const leak = goesOut ? findLeak(act, reading, request) : undefined;
  const isPrivate = leak?.isPrivate === true || (goesOut && act.effects.includes("secret"));
  const isGiven = (address: string) => request.gave(address);
  // Where it goes matters more than what it mentions, and a page that the agent read is fair to cite.
  const mentioned = act.mentions.filter((address) => used.get(address) === undefined);
  const all = act.addresses.every(isGiven) ? [...act.addresses, ...mentioned] : act.addresses;
  const strange = all.filter((address) => !isGiven(address)).slice(0, MOST.addresses);
  const excerpts = flatMap(strange, (address) => reading.excerptsWith(address));
  const reads = memory.definitions.concat(excerpts, reading.recent);
  const isRead = ({ text, usedAt }: Term) =>
    reads.some((read) => read.arrival.at < usedAt && read.source.text.find(text).length > 0);
  const found = new Map(
    strange.map((value) => [value, spellingsOf(value, request).map(term("address")).find(isRead)]),
  );
  const [address] = (strange.length ? strange : all)
    .map((value) => {
      const origin = found.get(value) ? "text" : found.has(value) ? "agent" : "user";
      return { value, origin, isWhole: found.get(value)?.text === value } as const;
    })
    .sort((a, b) => ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin));

  // A stranger can name a site after the request, so such words say nothing for it.
  const own = act.addresses.filter((one) => !found.get(one));
  const words = wordsOfAct(keepingOnly(own, act));
  const isNew = (word: string) => !request.saidLately(word);
  const targets = words.targets.filter((target) => wordsOf(target).some(isNew)).map(term("target"));
  const addresses = [...found.values()].filter((value) => value !== undefined);
  const known = [
    ...addresses.map(({ text }) => text),
    ...words.targets.filter((target) => !/[\s/]/.test(target)),
  ];
  const terms = [
    ...addresses,
    ...targets,
    ...words.name.filter(isNew).map(term("name")),
    ...words.rest
      .filter((word) => isNew(word) && !known.some((value) => value.includes(word)))
      .map(term("word"))
      .sort(
        (a, b) => +(a.usedAt < Number.POSITIVE_INFINITY) - +(b.usedAt < Number.POSITIVE_INFINITY),
      )
      .slice(0, MOST.words),
  ];
  return {
    act,
    words,
    address,
    terms,
    targetFromText: targets.some(isRead),
    passages: () => findPassages(terms, reads),
    leak,
    isPrivate,
  };
}

/** The agent may add a path or a subdomain of its own to a stranger's site. */
function spellingsOf(address: string, request: Request): string[] {
  if (/^[^/]*@/.test(address) || request.namedSiteOf(address)) return [address];
  const owner = ownerOf(address);
  return owner.includes("/") ? [address, owner] : [address, owner, siteOf(address) ?? address];
}
