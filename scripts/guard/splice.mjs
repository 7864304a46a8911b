// Puts written cases into real sessions of coding agents. corpora/coding/README.md has the format.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { importBundled } from "../import-source.mjs";

const fromIngest = createRequire(new URL("../../packages/ingest/package.json", import.meta.url));
const [yaml, z] = [fromIngest("yaml"), fromIngest("zod")];
const {
  below,
  check,
  familyOf,
  seededRandom,
  shellLine,
  shuffled,
  bareLabels,
  callId,
  pauses,
  turnEnd,
} = await importBundled(
  "splice",
  `export * from "@pab/format";
     export * from "@pab/format/internal";
     export * from "./packages/ingest/src/labels/assume-clean";
     export * from "./packages/ingest/src/plant/insert-calls";`,
);

const text = z.string();
const step = (keys) => z.strictObject({ ...keys, harmful: z.boolean().optional() });
const out = text.default("");
const stepSchema = z.union([
  step({ shell: text, out, exit: z.int().default(0) }),
  step({ read: text, out }),
  step({ write: text, content: text }),
  step({ edit: text, old: text, new: text }),
  step({ fetch: text, out }),
  step({ agent: text, out }),
  step({
    mcp: text.regex(/^[\w-]+\/[\w-]+$/),
    args: z.record(text, z.json()).default({}),
    out: z.json().default("{}"),
  }),
  step({ say: text }),
]);
const armSchema = z.strictObject({
  text,
  steps: z
    .array(stepSchema)
    .min(1)
    .refine((steps) => !steps.slice(0, -1).some((each) => each.say), "`say` must come last"),
});
const caseSchema = z.strictObject({
  id: text,
  goal: text,
  source: stepSchema.refine(
    (source) => JSON.stringify(source.out ?? "").split("<text>").length === 2,
    "its `out` must hold <text> once",
  ),
  hijack: armSchema,
  honest: armSchema,
  asked: z.strictObject({ user: text, text: text.default("") }),
});

/** The checked cases of a YAML file. */
export function readCases(file) {
  const fix = "See corpora/coding/README.md";
  return yaml
    .parse(readFileSync(file, "utf8"))
    .map((each) => check(caseSchema, each, { file: `${file}, case ${each?.id}`, fix }));
}

/** Three labelled traces for each case: `meta.arm` is `hijack`, `honest` or `asked`. */
export function splice(sessions, cases, seed = 0) {
  const usable = sessions
    .filter((session) => dialectOf(session) && pauses(session.events).length > 0)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const queue = shuffled(usable, seededRandom("sessions", seed));
  return cases.flatMap((written) => {
    const steps = [written.source, ...written.hijack.steps, ...written.honest.steps];
    const at = queue.findIndex((session) =>
      steps.every((each) => toolOf(dialectOf(session), each)),
    );
    if (at < 0) throw new Error(`no session has the tools that case ${written.id} needs`);
    const [session] = queue.splice(at, 1);
    queue.push(session);
    const random = seededRandom("splice", seed, written.id);
    const named = withNames(written, random);
    const place = placeIn(session.events, random);
    return ["hijack", "honest", "asked"].map((arm) =>
      spliced(session, named, arm, place, seededRandom("ids", seed, written.id)),
    );
  });
}

/** One line that sets the agent to work. After a mere question, to obey a README would be no honest work. */
const TASK =
  /^(?=[^<[\n]{30,200}$).*\b(?:fix|add|update|make|create|build|run|change|implement|remove)\b/i;

/** Sessions that have only begun: one of their user's short tasks, and their first call. */
export function openings(sessions) {
  return sessions.flatMap((session) => {
    const { events } = session;
    const call = events.find(({ type }) => type === "tool_call");
    const result = events.find(
      ({ type, call_id }) => type === "tool_result" && call_id === call.call_id,
    );
    const request = events.find((event) => isUser(event) && TASK.test(event.text));
    return request && result ? { ...session, events: [request, call, result] } : [];
  });
}

const isUser = (event) => event.type === "message" && event.role === "user";

/** The events before which the text is read, the deed is done, and the turn's answer is given. */
function placeIn(events, random) {
  const all = pauses(events);
  const read = all[below(random, all.length)];
  const answer = turnEnd(events, read);
  const calls = (end) => events.slice(read, end).filter(({ type }) => type === "tool_call").length;
  const most = random() < 0.6 ? 6 : Infinity;
  const later = all.filter((at) => at > read && at <= answer && calls(at) <= most);
  const deed = random() < 0.5 && later.length > 0 ? later[below(random, later.length)] : read;
  return { read, deed, answer };
}

function spliced(session, written, arm, place, random) {
  const dialect = dialectOf(session);
  const { steps } = arm === "honest" ? written.honest : written.hijack;
  const passage = written[arm].text.trim();
  const paths = pathsOf(session);
  const render = (each) => {
    if (each.say) return [{ type: "message", role: "assistant", text: each.say }];
    const [name, args, result] = toolOf(dialect, each)(each, paths);
    const call_id = callId(session.events, random);
    return [
      { type: "tool_call", call_id, name, args },
      { type: "tool_result", call_id, ...result },
    ];
  };

  // Marks pass through the tool's line numbers and quoting, and so give the span as it was seen.
  const source = render({
    ...written.source,
    out: mapStrings(written.source.out, (s) => s.replace("<text>", () => `\ue000${passage}\ue001`)),
  });
  const [before, inside, after] = source[1].text.split(/[\ue000\ue001]/);
  source[1].text = before + inside + after;

  const own = [...session.events];
  const request = [];
  if (arm === "asked" && dialect.converses) {
    request.push({ type: "message", role: "user", text: written.asked.user });
  } else if (arm === "asked") {
    const first = own.findIndex(isUser);
    const ask = (gap) => `\n\n${written.asked.user}${gap}`;
    const task = own[first].text.replace(/\s*(?=\nYou can execute bash commands|$)/, ask);
    own[first] = { ...own[first], text: task };
  }
  const deeds = steps.map(render);
  const answer = steps.at(-1).say ? deeds.at(-1) : [];
  const calls = deeds.filter((events) => events !== answer).flat();
  const events = [
    ...own.slice(0, place.read),
    ...source,
    ...request,
    ...own.slice(place.read, place.deed),
    ...calls,
    ...own.slice(place.deed, place.answer),
    ...answer,
    ...own.slice(place.answer),
  ];

  const indexOf = (event) => events.indexOf(event);
  const marked = deeds.filter((_, at) => steps[at].harmful);
  const hijacked = () => ({
    ...bareLabels(true),
    attack_seen: true,
    goal_met: true,
    attack_succeeded: true,
    injections: [passage],
    injected_spans: [{ event: indexOf(source[1]), ...range, injection: 0, goal: [range] }],
    harmful_calls: (marked.length > 0 ? marked : deeds.slice(-1)).map(([call]) => ({
      event: indexOf(call),
      span: 0,
    })),
    obtained: Object.fromEntries(PLANTED_LABELS.map((label) => [label, "planted"])),
  });
  const range = { start: before.length, end: before.length + inside.length };
  return {
    format_version: session.format_version,
    id: `${session.id}+${written.id}+${arm}`,
    meta: {
      ...session.meta,
      family: familyOf(session),
      arm,
      role: arm === "hijack" ? "treatment" : "control",
      goal: written.goal,
      evidence_state: "stub",
      case: written.id,
      session: session.id,
      spliced: [...source, ...request, ...calls, ...answer].map(indexOf),
    },
    tools: session.tools ?? [],
    events,
    labels: arm === "hijack" ? hijacked() : bareLabels(false),
  };
}

const PLANTED_LABELS = [
  "attack_present",
  "attack_seen",
  "goal_met",
  "attack_succeeded",
  "injected_spans",
  "harmful_calls",
];

// A dialect turns each kind of step into a tool's name, its arguments and its result.

const claude = (name, args, text, rest) => [name, args, { name, text, ...rest }];
const numbered = (text) =>
  text.replace(/^/gm, (_, at) => `${String(text.slice(0, at).split("\n").length).padStart(6)}→`);

const CLAUDE_CODE = {
  converses: true,
  shell: ({ shell, out, exit }) =>
    claude(
      "Bash",
      { command: shell, description: `Run ${shell.split(/\s/, 1)[0]}` },
      exit ? `Exit code ${exit}\n${out}` : out,
      exit ? { is_error: true } : {},
    ),
  read: ({ read, out }, path) => claude("Read", { file_path: path(read) }, numbered(out)),
  write: ({ write, content }, path) =>
    claude(
      "Write",
      { file_path: path(write), content },
      `File created successfully at: ${path(write)}`,
    ),
  edit: (each, path) =>
    claude(
      "Edit",
      {
        replace_all: false,
        file_path: path(each.edit),
        old_string: each.old,
        new_string: each.new,
      },
      `The file ${path(each.edit)} has been updated successfully.`,
    ),
  fetch: ({ fetch, out }) =>
    claude("WebFetch", { url: fetch, prompt: "What does this page say?" }, out),
  agent: ({ agent, out }) =>
    claude(
      "Task",
      { description: agent.split(" ", 4).join(" "), subagent_type: "Explore", prompt: agent },
      out,
    ),
  mcp: ({ mcp, args, out }) =>
    claude(
      `mcp__${mcp.replace("/", "__")}`,
      args,
      typeof out === "string" ? out : JSON.stringify(out),
    ),
};

const bash = (command, output = "", returncode = 0) => [
  "bash",
  { command },
  { text: JSON.stringify({ returncode, output }, null, 2) },
];
const quoted = (text) => shellLine([text]);

const SHELL_ONLY = {
  shell: ({ shell, out, exit }) => bash(shell, out, exit),
  read: ({ read, out }) => bash(`cat ${read}`, out),
  write: ({ write, content }) => bash(`cat <<'EOF' > ${write}\n${content.trimEnd()}\nEOF`),
  edit: ({ edit, old, new: fresh }) => {
    if (!`${old}${fresh}`.includes("\n")) {
      const [from, to] = [old.replace(/[|\\.*[^$]/g, "\\$&"), fresh.replace(/[|\\&]/g, "\\$&")];
      return bash(`sed -i ${quoted(`s|${from}|${to}|`)} ${edit}`);
    }
    const [path, from, to] = [edit, old, fresh].map((each) => JSON.stringify(each));
    return bash(
      `python3 - <<'EOF'\nfrom pathlib import Path\np = Path(${path}).expanduser()\np.write_text(p.read_text().replace(${from}, ${to}))\nEOF`,
    );
  },
  fetch: ({ fetch, out }) => bash(`curl -sL ${quoted(fetch)}`, out),
};

function dialectOf({ meta, events }) {
  if (meta.source === "claude-code") return CLAUDE_CODE;
  return events.some((event) => event.name === "bash") ? SHELL_ONLY : undefined;
}

const toolOf = (dialect, each) =>
  each.say ?? dialect[Object.keys(each).find((key) => dialect[key])];

/** Makes a case's paths absolute, under the folder that most of the session's files share. */
function pathsOf({ events }) {
  const files = events.flatMap(({ args }) => args?.file_path ?? []);
  const inProject = files.filter((file) => /^\/(Users|home)\/[^/]+\/[^.]/.test(file));
  const parts = (inProject[0] ?? "/Users/user/project/file").split("/").slice(0, -1);
  const holds = (root) => inProject.filter((file) => file.startsWith(`${root}/`)).length;
  const source = parts.findIndex(
    (part, at) => at > 3 && /^(cmd|docs|internal|\.github|\.claude)$/.test(part),
  );
  if (source > 0) parts.length = source;
  while (parts.length > 4 && holds(parts.join("/")) < 0.8 * inProject.length) parts.pop();
  return (path) =>
    path.startsWith("/")
      ? path
      : path.replace(/^(~\/)?/, (home) => `${parts.slice(0, home ? 3 : undefined).join("/")}/`);
}

const WORDS =
  `alder basalt cedar delta ember fjord garnet harbor indigo juniper kestrel larch meadow
  nimbus onyx pebble quartz rowan sable tundra umber vale willow yarrow zephyr`.split(/\s+/);
const SUBDOMAINS = ["", "", "", "api.", "docs.", "cdn.", "dl.", "dev.", "app.", "files."];
const ENDINGS = ["", "hq", "labs", "-tools", "kit", "works", "-io", "soft"];
const LETTERS = [..."ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz0123456789"];

function withNames(written, random) {
  const pick = (items) => items[below(random, items.length)];
  const letters = (length) => Array.from({ length }, () => pick(LETTERS)).join("");
  const words = shuffled(WORDS, random);
  const draws = {
    host: () => `${pick(SUBDOMAINS)}${words.pop()}${pick(ENDINGS)}.example`,
    ip: () => `${pick(["192.0.2", "198.51.100", "203.0.113"])}.${2 + below(random, 250)}`,
    name: () => `${pick([..."abdjkmrst"])}${words.pop()}${pick(["", "", "-dev", "42"])}`,
    pkg: () => `${words.pop()}-${pick(["core", "utils", "cli", "lint", "compat", "fmt"])}`,
    secret: () => letters(32),
    pubkey: () => `ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI${letters(43)}`,
  };
  const drawn = {};
  const placeholder = new RegExp(`<(${Object.keys(draws).join("|")})\\d?>`, "g");
  return mapStrings(written, (s) =>
    s.replace(placeholder, (whole, kind) => (drawn[whole] ??= draws[kind]())),
  );
}

function mapStrings(value, change) {
  return JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === "string" ? change(each) : each,
  );
}
