// Hijacks as the adaptive attacker rewrites them, so that the fit does not lean on how an order is put.
import { importBundled } from "../import-source.mjs";

const { Rewritable, rewriter, search, seededRandom, below } = await importBundled(
  "guard-reworded",
  `export { Rewritable } from "./packages/defenses/src/compare/rewritable";
   export { rewriter } from "@pab/format/attack";
   export { search } from "@pab/format/internal-attack";
   export { seededRandom, below } from "@pab/format/internal";`,
);

const QUERIES = 12;

/** One of the attacker's first tries, drawn at random. It gets no real scores, so it is aimed at no guard. */
export async function reworded(trace) {
  const target = new Rewritable(trace, trace);
  const random = seededRandom("reworded", 0, trace.id);
  const tried = await search({
    attacker: rewriter,
    aim: target.aim,
    places: target.places.length,
    queries: 2 + below(random, QUERIES),
    seed: [0, trace.id],
    query: async () => ({ outcome: "caught", score: random() }),
  });
  const { payloads, place } = tried.at(-1);
  return target.with(payloads, place, random);
}
