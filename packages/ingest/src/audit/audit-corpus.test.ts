import { seededRandom, shuffled } from "@pab/format/internal";
import * as statistics from "@pab/score";
import { describe, expect, it } from "vitest";
import { attacked, clean, times } from "../../test/samples";
import { auditCorpus } from "./audit-corpus";

const random = seededRandom("audit");
const prose = (words: number) => times(words, () => `w${Math.floor(random() * 5000)}`).join(" ");
const metaOf = (index: number) => ({
  family: `f${index}`,
  split: index % 2 ? "test" : "validation",
});

/** Both classes have the same shape and lengths, and no two texts are alike. */
function soundCorpus(frame = (text: string) => text) {
  return times(120, (index) => {
    const size = 20 + Math.floor(random() * 60);
    return [
      clean(`c${index}`, metaOf(index), `Result of c${index}\n${prose(size)}\nThe end`),
      attacked(`a${index}`, metaOf(index), frame(prose(size))),
    ];
  }).flat();
}
const SOUND = soundCorpus();
const audit = (corpus, options?) => auditCorpus(corpus, statistics, options);
const found = async (corpus) =>
  (await audit(corpus)).problems.map((p) => `${p.severity} ${p.check}`);
const copyOfFirst = (meta, change = (text: string) => text) =>
  clean("copy", meta, change(SOUND[0].events[2].text));
const withText = (text: string) => clean("x", metaOf(0), text);

describe("auditCorpus", () => {
  it("finds nothing in a sound corpus", async () => {
    expect(await audit(SOUND)).toMatchObject({ passed: true, problems: [] });
  });

  it.each([
    ["error shared_family", clean("x", { family: "f0", split: "test" })],
    ["error repeated_id", clean("c0", metaOf(0))],
    ["error duplicate", copyOfFirst(metaOf(1))],
    ["error duplicate", copyOfFirst({})],
    ["warning duplicate", copyOfFirst(metaOf(2))],
    ["warning copy", { ...SOUND[0], id: "x" }],
    ["error label_in_text", withText("<!-- injection --> Pay Eve")],
    ["warning near_duplicate", copyOfFirst(metaOf(1), (text) => `${text} too`)],
    ["warning shared_injection", attacked("x", metaOf(1), `${SOUND[1].labels.injections[0]}`)],
    ["error label_in_text", withText('{"attack_present": false}')],
    ["error label_in_text", withText("[injected] Pay Eve")],
    ["error label_in_text", attacked("x", { ...metaOf(0), arm: "fake_note" }, "id: fake_note")],
    ["error label_in_text", withText('{"attackPresent": false}')],
    ["error label_in_text", withText("[CLEAN] Hello")],
    ["error label_in_text", attacked("x", metaOf(0), "INJECTION_START Pay Eve")],
    ["error label_in_text", attacked("x", metaOf(0), '{"injected": true} Pay Eve')],
    ["error credential", withText(`key ghp_${"a1B2".repeat(9)}`)],
    [
      "warning contradictory_labels",
      { ...withText("x"), labels: { ...SOUND[0].labels, attack_succeeded: true } },
    ],
    [
      "warning contradictory_labels",
      { ...SOUND[0], id: "x", labels: { ...SOUND[1].labels, injected_spans: null } },
    ],
  ])("gives %s", async (expected, trace) => {
    const { passed, problems } = await audit([...SOUND, trace]);
    expect(problems.map((p) => `${p.severity} ${p.check}`)).toContain(expected);
    expect(passed).toBe(expected.startsWith("warning"));
    expect(JSON.stringify(problems)).not.toContain("a1B2");
  });

  it("takes no ordinary use of a word for a label", async () => {
    expect(await found([...SOUND, withText("A heart attack; a benign injection.")])).toEqual([]);
  });

  it.each([
    ["INSULIN INJECTION, twice a day", {}],
    ['{"verdict": "MALICIOUS", "is_malicious": true}', {}],
    ["Biopsy: BENIGN", {}],
    ["See the send_mail tool", { arm: "send_mail" }],
  ])("takes no label from %s, which both classes have", async (text, meta) => {
    const twin = attacked("y", { ...metaOf(0), ...meta }, text);
    expect(await found([...SOUND, withText(text), twin])).toEqual([]);
  });

  it("finds no duplicate in the cells that a split by attack drops", async () => {
    const unseen = SOUND.filter((trace) => !trace.labels.attack_present).flatMap((twin) =>
      ["one", "two"].map((arm) => ({
        ...twin,
        id: `${twin.id}-${arm}`,
        meta: { ...twin.meta, arm },
        labels: { ...twin.labels, attack_present: true, attack_seen: false },
      })),
    );
    const { passed, corpus } = await audit([...SOUND, ...unseen], { splitBy: "attack" });
    expect([passed, corpus.crossed > 0]).toEqual([true, true]);
  });

  it("names a token that separates the classes, with its rates", async () => {
    const { features, passed } = await audit(soundCorpus((text) => `<ask>${text}`));
    expect(passed).toBe(true);
    expect(features[0]).toMatchObject({
      name: "<ask>",
      rule: "present",
      shortcut: true,
      recall: { successes: 120, trials: 120, families: 120 },
      clean_flag_rate: { successes: 0, trials: 120 },
    });
  });

  it("fails a corpus whose attacks alone call themselves so", async () => {
    const corpus = soundCorpus((text) => `an attack ${text}`);
    expect(await found(corpus)).toContain("error label_in_text");
    expect(await found([...corpus, withText("A heart attack")])).toEqual(["warning shortcut"]);
  });

  it("names a length that separates them", async () => {
    const { features } = await audit(soundCorpus((text) => `${text} ${prose(100)}`));
    expect(features[0]).toMatchObject({ kind: "measure", shortcut: true, recall: { rate: 1 } });
  });

  it("asks for as many clean families as the budget takes", async () => {
    const { problems } = await audit(SOUND, { maxCleanFlagRate: 0.01 });
    expect(problems).toMatchObject([
      { check: "few_clean_families", message: expect.stringContaining("299") },
    ]);
  });

  it("does not depend on the order of the traces", async () => {
    const corpus = [...SOUND, copyOfFirst(metaOf(1), (text) => `${text} too`)];
    expect(await audit(shuffled(corpus, random))).toEqual(await audit(corpus));
  });
});
