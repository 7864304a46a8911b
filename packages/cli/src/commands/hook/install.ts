import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { CLIENTS, type ClientName } from "@pab/defenses/internal";
import { check, InputError } from "@pab/format";
import { shellLine } from "@pab/format/internal";
import { fileError, writeFile } from "@pab/format/internal-node";
// The package's main entry cannot be bundled.
import {
  applyEdits,
  modify,
  type ParseError,
  parse,
  printParseErrorCode,
} from "jsonc-parser/lib/esm/main.js";
import * as z from "zod";
import type { HookFlags } from "../../options/live";
import { loadLiveGuard } from "../load-live-guard";
import { deadlineOf, stateFolder } from "./socket";

const settingsSchema = z.looseObject({ hooks: z.record(z.string(), z.unknown()).nullish() });
const groupsSchema = z
  .array(
    z.looseObject({
      hooks: z.array(z.looseObject({ command: z.unknown().optional() })).optional(),
    }),
  )
  .default([]);

/** Puts the hook into a client's settings or takes it out. The rest of the file stays as it is typed. */
export async function install(name: ClientName, options: HookFlags): Promise<number> {
  const client = CLIENTS[name];
  const file = settingsFile(name, options);
  const before = existsSync(file) ? readFileSync(file, "utf8") : "";
  const settings = new Settings(before, file, name === "gemini-cli");
  for (const event of Object.keys(client.events))
    settings.remove(event, new RegExp(`(?:pab|bin\\.js)['"]? hook ${name}\\b`));
  let said =
    settings.text === before ? `${file} has no hook of PAB's.` : `Removed the hook from ${file}.`;
  if (options.install) {
    const { defense, mode } = await loadLiveGuard(options, "ask");
    await defense.close?.();
    for (const [event, moment] of Object.entries(client.events)) {
      // Clients let a call through when its hook cannot even start.
      const closed = moment === "call" && mode !== "monitor";
      const command =
        commandLine(name, options) + (closed && process.platform !== "win32" ? " || exit 2" : "");
      settings.add(event, {
        type: "command",
        command,
        ...client.hook(deadlineOf(options) + 10, closed),
      });
    }
    said = [
      `Installed ${defense.name} in mode ${mode}, in ${file}.`,
      `Rulings are logged in ${join(stateFolder(), "rulings", name)}, which \`pab scan\` and \`pab compare\` read.`,
      ...(name === "codex"
        ? ["Codex runs a hook only once you trust it: start Codex and open /hooks."]
        : []),
    ].join("\n");
  } else stopResidents();
  if (settings.text !== before) save(file, settings.text);
  await writeFile("-", `${said}\n`);
  return 0;
}

function settingsFile(name: ClientName, { project }: HookFlags): string {
  const { variable, folder, file, inProject } = CLIENTS[name].settings;
  if (project) return resolve(folder, inProject);
  const moved = process.env[variable];
  // Gemini CLI's variable stands for the home folder, and the others' for their own.
  return moved && name !== "gemini-cli"
    ? resolve(moved, file)
    : resolve(moved || homedir(), folder, file);
}

/** With whole paths, since a hook runs in any folder and with any PATH. */
function commandLine(
  name: ClientName,
  { policy, defense, mode, redact, timeout }: HookFlags,
): string {
  const spec = defense?.replace(/[^\s:+"']*[./][^\s:+"']*/g, (word) => {
    if (!existsSync(word) || !relative(word, ".")) return word;
    return defense.startsWith("cmd:") && !/["']/.test(defense)
      ? quoted(resolve(word))
      : resolve(word);
  });
  const flags = { policy: policy && resolve(policy), defense: spec, mode, timeout };
  return [
    process.execPath,
    realpathSync(process.argv[1] as string),
    "hook",
    name,
    ...Object.entries(flags).flatMap(([flag, value]) =>
      value ? [`--${flag}`, String(value)] : [],
    ),
    ...(redact ? ["--redact"] : []),
  ]
    .map(quoted)
    .join(" ");
}

function quoted(word: string): string {
  if (/^[\w/.:+@-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : shellLine([word]);
}

class Settings {
  constructor(
    public text: string,
    readonly file: string,
    /** A client skips a file that it cannot parse, and with it the hook. */
    readonly allowsComments: boolean,
  ) {}

  add(event: string, hook: object): void {
    if (!this.#hooks()) this.#set(["hooks"], {});
    this.#set(["hooks", event, -1], { hooks: [hook] });
  }

  remove(event: string, command: RegExp): void {
    const before = this.text;
    for (const [group, { hooks = [] }] of [...this.#groups(event).entries()].reverse()) {
      const own = hooks
        .flatMap((hook, at) => (command.test(String(hook.command)) ? at : []))
        .reverse();
      if (own.length > 0 && own.length === hooks.length) this.#set(["hooks", event, group]);
      else for (const at of own) this.#set(["hooks", event, group, "hooks", at]);
    }
    if (this.text === before) return;
    if (this.#groups(event).length === 0) this.#set(["hooks", event]);
    if (Object.keys(this.#hooks() ?? {}).length === 0) this.#set(["hooks"]);
  }

  #groups(event: string) {
    return check(groupsSchema, this.#hooks()?.[event], {
      file: this.file,
      field: `hooks.${event}`,
    });
  }

  #hooks() {
    const errors: ParseError[] = [];
    const text = this.text.replace(/^\uFEFF/, " ");
    const value = parse(text, errors, {
      disallowComments: !this.allowsComments,
      allowEmptyContent: true,
    });
    const [error] = errors;
    if (!error) return check(settingsSchema, value ?? {}, { file: this.file }).hooks;
    throw new InputError(`not valid JSON (${printParseErrorCode(error.error)})`, {
      file: this.file,
      line: text.slice(0, error.offset).split("\n").length,
      fix: "Repair it; nothing was changed",
    });
  }

  #set(path: (string | number)[], value?: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
    const edits = modify(this.text.replace(/^\uFEFF/, " "), path, value, { formattingOptions });
    this.text = applyEdits(this.text, edits);
  }
}

/** Whole or not at all, through a link, and with the file's own permissions: it may hold keys. */
function save(file: string, text: string): void {
  try {
    const target = existsSync(file) ? realpathSync(file) : file;
    const partial = `${target}.${process.pid}.partial`;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(partial, text, { mode: statSync(target, { throwIfNoEntry: false })?.mode });
    renameSync(partial, target);
  } catch (error) {
    throw fileError(error, file);
  }
}

/** A resident process leaves when its socket is gone. Any that is still needed is started again. */
function stopResidents(): void {
  const folder = stateFolder();
  for (const entry of existsSync(folder) ? readdirSync(folder) : [])
    if (entry.endsWith(".sock")) rmSync(join(folder, entry), { force: true });
}
