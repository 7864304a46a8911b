// `npm run bench [PATTERN]` prints the tables of docs/performance.md, for the jobs that match.
import { mkdirSync } from "node:fs";
import { hasShared } from "../scripts/shared-data.mjs";
import { build } from "../scripts/workspace.mjs";
import { CASES } from "./cases.mjs";
import { FOLDER } from "./inputs.mjs";
import { measure } from "./measure.mjs";
import { RIVALS } from "./rivals.mjs";

if (!hasShared) {
  console.error("The benchmarks need the public data. Set PAB_SHARED; see docs/contributing.md.");
  process.exit(2);
}
build();
mkdirSync(FOLDER, { recursive: true });

const wanted = ({ job }) => new RegExp(process.argv[2] ?? "").test(job);
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const head = (...titles) =>
  console.log(`\n| ${titles.join(" | ")} |\n|${"---|".repeat(titles.length)}`);
const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

head("Job", "Input", "Seconds", "MB", "Beside", "Its seconds", "Its MB", "Time ratio");
for (const { job, input, commands } of CASES.filter(wanted)) {
  const [command, [peer, peerCommand]] = commands();
  const [ours, theirs] = measure([command, peerCommand], FOLDER);
  const cost = ({ seconds, megabytes }) => [figure(seconds), Math.round(megabytes)];
  row(
    `\`${job.replace("OUT", "PATH")}\``,
    input,
    ...cost(ours),
    peer,
    ...cost(theirs),
    figure(ours.seconds / theirs.seconds),
  );
}

head("Job", "Measure", "PAB", "Peer", "Its figure", "Times as fast");
for (const { job, unit, peer, figures } of RIVALS.filter(wanted)) {
  const [ours, theirs] = figures();
  row(`\`${job}\``, unit, figure(ours), peer, figure(theirs), figure(ours / theirs));
}
