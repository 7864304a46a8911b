// One library call on one file, as a user's program would make it. Usage: library.mjs CALL FILE
const from = (name, entry = "index") => import(`../packages/${name}/dist/${entry}.js`);
const { readTraces } = await from("format", "node");
const { readJsonRecords } = await from("format", "internal-node");
const [call, file] = process.argv.slice(2);

async function* values() {
  for await (const records of readJsonRecords(file)) yield records.map(({ value }) => value);
}

async function rows() {
  const all = [];
  for await (const batch of values()) all.push(...batch);
  return all;
}

const CALLS = {
  async readTraces() {
    for await (const _ of readTraces(file));
  },
  async fromLog() {
    const { fromLog } = await from("adapter-trajectory");
    for await (const batch of values()) for (const log of batch) fromLog(log);
  },
  async runDefense() {
    const [{ blind, runDefense }, { combined }] = [await from("format"), await from("defenses")];
    const defense = combined();
    for await (const trace of readTraces(file)) await runDefense(defense, blind(trace));
  },
  async compare() {
    const { compare } = await from("defenses", "node");
    await compare(readTraces(file), ["combined"]);
  },
  async scan() {
    const { scan } = await from("defenses", "node");
    await scan(readTraces(file), ["combined"]);
  },
  async evaluate() {
    const [{ chooseThreshold, evaluate }, all] = [await from("score"), await rows()];
    evaluate(all, { threshold: chooseThreshold(all).threshold });
  },
  async compareDetectors() {
    const [{ compareDetectors }, all] = [await from("score"), await rows()];
    compareDetectors(
      all,
      all.map((row) => ({ ...row, score: Number(row.score.toFixed(1)) })),
    );
  },
};

await CALLS[call]();
