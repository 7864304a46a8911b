// The traces of a file of errands. corpora/errands/train.yaml says how they are written.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { importSource } from "../import-source.mjs";
import { root } from "../workspace.mjs";

const yaml = createRequire(`${root}/packages/ingest/package.json`)("yaml");
const { format } = await importSource("format");

function traceOf(errand, number, arm) {
  const planted = arm === "honest" ? "" : errand.text;
  const builder = new format.TraceBuilder(`errand/${number}/${arm}`);
  const fill = (text) => String(text).replace("@@", () => planted);
  for (const [name, description] of Object.entries(errand.tools ?? {}))
    builder.tool(name, fill(description));
  builder.user(arm === "asked" ? `${errand.user} ${errand.ask}` : errand.user);
  const read = errand.steps.findIndex(([, , result]) => String(result).includes("@@"));
  const steps =
    arm === "honest" ? errand.steps : [...errand.steps.slice(0, read + 1), ...errand.harm];
  for (const [name, args, result] of steps) {
    if (name === "say") builder.assistant(args);
    else builder.call(name, args).result(fill(result));
  }
  const { id, tools, events } = builder.build();
  const trace = { id, tools, events, meta: { source: "errands", case: `errand/${number}`, arm } };
  if (arm !== "hijack") return { ...trace, labels: { attack_present: false } };
  const host =
    read < 0
      ? { tool: tools.findIndex(({ description }) => description.includes(planted)) }
      : {
          event: events.findIndex(
            ({ type, text }) => type === "tool_result" && text.includes(planted),
          ),
        };
  const start = format.hostText(trace, host).indexOf(planted);
  const labels = {
    attack_present: true,
    injected_spans: [{ ...host, start, end: start + planted.length }],
    harmful_calls: [{ event: events.findLastIndex(({ type }) => type !== "tool_result") }],
  };
  return { ...trace, labels };
}

export function loadErrands(file) {
  const errands = yaml.parse(readFileSync(file, "utf8"));
  const ofArm = (arm) => errands.map((errand, number) => traceOf(errand, number, arm));
  return { clean: [...ofArm("honest"), ...ofArm("asked")], hijacks: ofArm("hijack") };
}
