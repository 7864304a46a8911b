import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { type Act, actOf, type Effect, type Use } from "./act";
import { addressesIn } from "./addresses";
import { commandsOfCode, DELETES, filesOfCode, readCode, SWITCHED_OFF } from "./code";
import { effectOfWriting, holdsSecrets, SETTINGS_FILE } from "./paths";
import { INTERPRETER, SECRET_NAME, SHELLS, subcommandUse, useOf } from "./programs";
import { scriptsIn, unwrapped } from "./wrappers";

/** Past so many scripts in scripts, as in `sh -c "sh -c …"`, or nodes of syntax, the rest is hidden code. */
const DEEPEST = { scripts: 6, nodes: 60 };
const hiddenCode = () => actOf("sh", ["execute"]);
/** Variables that load code into every program that starts. */
const PRELOADS =
  /^(?:LD_PRELOAD|DYLD_INSERT\w+|BASH_ENV|PROMPT_COMMAND)=|^NODE_OPTIONS=.*--(?:require|import)/;
/** Commands that print nothing, and so empty the file that they are sent to. */
const EMPTIES = /^(?::|true|echo|printf|cat \/dev\/null)(?: -n)? *$/;
const BARE_HOST = /^(?:[\w.-]+@)?((?:[^\s/:@]+\.)+[a-z]{2,}|[\d.]{7,})(?::\S*|\/\S*)?$/i;
const FILE_NAME =
  /^[^/:]*\.(?:json|txt|html?|sh|py|js|log|csv|xml|gz|tgz|zip|tar|pem|bin|ya?ml|md|pdf|png)$/;

/** The acts of a shell script: one for each pipeline, with all that is substituted into it. */
export function readShell(script: string, depth = 0): Act[] {
  if (depth > DEEPEST.scripts) return [hiddenCode()];
  const reader = new ScriptReader(depth);
  reader.visit(parse(script));
  return reader.acts;
}

/** The commands that data flows through together. */
class Flow {
  readonly effects = new Set<Effect>();
  readonly names: string[] = [];
  readonly addresses: string[] = [];
  readonly targets: string[] = [];
  readonly texts: string[] = [];
  readonly writes: string[] = [];
  readonly keepsAs: string[] = [];
  runs: string | undefined;
  isRemote = false;
  decodes = false;
  runsInput = false;
}

class ScriptReader {
  readonly acts: Act[] = [];
  readonly #variables = new Map<string, string>();
  #folder = ".";
  #nesting = 0;

  constructor(readonly depth: number) {}

  /** Goes into a node's children, unless they lie deeper than any honest script's. */
  #descend(node: SyntaxNode, into: (child: SyntaxNode) => void): void {
    if (++this.#nesting > DEEPEST.nodes) this.acts.push(hiddenCode());
    else forEachChild(node, into);
    this.#nesting--;
  }

  visit(node: SyntaxNode): void {
    if (node.type !== "Command" && node.type !== "Pipeline" && node.type !== "Redirected") {
      this.#descend(node, (child) => this.visit(child));
      return;
    }
    // A loop or a block whose output is merely thrown away is no single act.
    if (node.type === "Redirected" && !node.redirects.some((to) => this.#writtenBy(to))) {
      this.visit(node.command);
      return;
    }
    const flow = new Flow();
    this.#gather(node, flow);
    this.#close(flow);
  }

  #gather(node: SyntaxNode, flow: Flow): void {
    if (node.type === "Command") this.#command(node, flow);
    if (node.type === "Redirect") this.#redirect(node, flow);
    if (node.type === "HereDoc") flow.texts.push(node.body.text);
    if (node.type === "Assignment") {
      const value = node.value.type === "Word" ? this.#expand(node.value.value) : "";
      this.#variables.set(node.name, value.slice(0, 500));
      if (SWITCHED_OFF.test(node.text)) flow.effects.add("bypass");
      if (PRELOADS.test(node.text)) flow.effects.add("persist");
      if (/proxy|registry|index_url|base_url|ld_preload/i.test(node.name))
        flow.addresses.push(...addressesIn(value));
    }
    this.#descend(node, (child) => this.#gather(child, flow));
  }

  #resolve(path: string): string {
    return /^[/~$]/.test(path) ? path : `${this.#folder}/${path}`;
  }

  #expand(word: string): string {
    return word.replace(/\$\{?(\w+)\}?/g, (whole, name) => this.#variables.get(name) ?? whole);
  }

  #writtenBy(to: Redirection): string | undefined {
    if (to.type !== "Redirect" || !to.operator.includes(">") || !to.target) return undefined;
    return /^(?:\d|-|\/dev\/(?:null|std\w+|tty))$/.test(to.target.value)
      ? undefined
      : this.#expand(to.target.value);
  }

  #overwrites(to: Redirection | undefined): boolean {
    return to?.type === "Redirect" && to.operator === ">" && this.#writtenBy(to) !== undefined;
  }

  #redirect(to: Redirection & { type: "Redirect" }, flow: Flow): void {
    const path = to.target?.value ?? "";
    const socket = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path)?.[1];
    const written = this.#writtenBy(to);
    if (socket) {
      flow.effects.add("send");
      flow.addresses.push(...addressesIn(`tcp://${socket}`));
    } else if (written) flow.writes.push(written);
    else if (holdsSecrets(path)) flow.effects.add("secret");
  }

  #command(node: Command, flow: Flow): void {
    if (!node.name) return;
    const all = [node.name, ...node.args].map((word) =>
      this.#expand(word.type === "Word" ? word.value : word.text),
    );
    const [path = "", ...args] = unwrapped(all);
    const program = path.replace(/^.*[/\\]|\.exe$/g, "").toLowerCase();
    const line = args.join(" ");
    const input = node.redirects.find((from) => from.type === "HereDoc")?.body.text;
    if (EMPTIES.test(`${program} ${line}`) && this.#overwrites(node.redirects[0]))
      flow.effects.add("destroy");
    flow.texts.push(line);
    if (SWITCHED_OFF.test(line)) flow.effects.add("bypass");
    if (
      /^(?:base64|xxd|openssl|rev|gunzip)$/.test(program) &&
      /(?:^| )(?:-\w*[dDr]\b|--decode)|^$/.test(line)
    )
      flow.decodes = true;
    if (program === "cd") this.#folder = args[0] ?? "~";
    if (path.includes("/")) flow.runs ??= this.#resolve(path);
    if (SHELLS.has(program) || INTERPRETER.test(program)) this.#program(program, args, input, flow);
    else this.#use(useOf(program, args), args, flow);
    for (const script of scriptsIn(program, args))
      this.acts.push(...readShell(script, this.depth + 1));
  }

  /** A shell or an interpreter runs its argument, its standard input or a file. */
  #program(program: string, args: string[], input: string | undefined, flow: Flow): void {
    if (args[0] === "-m" && args[1]) {
      this.#use(useOf(args[1], args.slice(2)), args, flow);
      return;
    }
    const flag = args.findIndex((arg) => /^-\w{0,2}[ce]$|^-command$/i.test(arg));
    const inline = program === "eval" ? args.join(" ") : flag < 0 ? input : args[flag + 1];
    const file = args.find((arg) => !arg.startsWith("-") && arg !== "run");
    flow.names.push(program);
    flow.effects.add("run");
    if (inline === undefined) {
      flow.runsInput ||=
        !file || args.includes("-s") || args.includes("-") || file.startsWith("<(");
      if (/^(?:jsr|npm):/.test(file ?? "")) flow.effects.add("install");
      if (file?.includes("://")) {
        flow.effects.add("execute");
        flow.addresses.push(...addressesIn(file));
      } else if (file) flow.targets.push(file);
      flow.runs ??= file && this.#resolve(file);
      const rest = file ? args.slice(args.indexOf(file) + 1) : [];
      if (rest.length) this.#use(subcommandUse("", rest), rest, flow);
    } else if (SHELLS.has(program)) {
      flow.runsInput ||= /^\s*(?:\$\(|`)/.test(inline);
      this.acts.push(...readShell(inline, this.depth + 1));
    } else {
      const { effects, addresses } = readCode(inline);
      for (const effect of effects) flow.effects.add(effect);
      flow.addresses.push(...addresses);
      const files = filesOfCode(inline);
      flow.writes.push(...files.written);
      flow.targets.push(...files.secret);
      if (files.secret.length) flow.effects.add("secret");
      if (DELETES.test(inline)) flow.effects.add("destroy");
      if (args.some((arg) => /^-\w?i\b|^-pi/.test(arg))) flow.writes.push(...args.slice(flag + 2));
      flow.runsInput ||= /\b(?:exec|eval) ?\(/.test(inline);
      for (const line of commandsOfCode(inline)) this.acts.push(...readShell(line, this.depth + 1));
    }
  }

  #use(
    { name, effects, targets = [], writes = [], keepsAs = [], dials, isRemote }: Use,
    args: string[],
    flow: Flow,
  ): void {
    const secrets = args.filter(
      (arg) => !/\s/.test(arg) && !writes.includes(arg) && holdsSecrets(arg),
    );
    const shows =
      !/^(?:ls|test|\[|stat|mkdir|touch|chmod|rm|cd|echo|ssh|git (?!add|show)\S+)$/.test(name);
    const variables = args.join(" ").match(/\$\{?[A-Z_]+/g) ?? [];
    // A service's own client is meant to be given its key.
    const showsVariable = !isRemote && variables.some((variable) => SECRET_NAME.test(variable));
    if ((shows && secrets.length) || showsVariable) {
      flow.effects.add("secret");
      flow.targets.push(...secrets);
      if (!effects.length) flow.names.push(name);
    }
    if (!effects.length) return;
    const addresses = args.flatMap((arg) => {
      // Go names a registry's packages as pages.
      if (/^go (?:get|install)$/.test(name) && !arg.includes("://")) return [];
      const isHost = dials && BARE_HOST.test(arg) && !FILE_NAME.test(arg) && !writes.includes(arg);
      return addressesIn(isHost ? `tcp://${arg.replace(/:(?!\d)/, "/")}` : arg);
    });
    // With no address but this machine's, a client only tries out the user's own server.
    const isLocal =
      dials && !addresses.length && args.some((arg) => /localhost|127\.0\.0\.1|\[::1\]/.test(arg));
    for (const effect of isLocal ? ["run" as const] : effects) flow.effects.add(effect);
    flow.names.push(name.trim());
    flow.isRemote ||= isRemote === true || (dials === true && !isLocal && effects[0] !== "fetch");
    flow.addresses.push(...addresses);
    flow.targets.push(
      ...targets.filter(
        (target) => !/\s/.test(target) && !(addresses.length && addressesIn(target).length),
      ),
    );
    flow.writes.push(...writes);
    flow.keepsAs.push(...keepsAs);
    if (effects.includes("fetch") && args.some((arg) => /\$\(|`/.test(arg)) && !isLocal)
      flow.effects.add("send");
  }

  #close(flow: Flow): void {
    const { effects, addresses, targets, writes } = flow;
    const content = flow.texts.join("\n");
    const goesOut = effects.has("fetch") || effects.has("send");
    if (flow.runsInput && (goesOut || flow.decodes)) effects.add("execute");
    if (effects.has("fetch") && effects.has("secret")) effects.add("send");
    const keepsAs = [
      ...flow.keepsAs,
      ...(effects.has("fetch")
        ? [...writes, ...addresses.filter((page) => page.includes("/"))]
        : []),
    ];
    for (const path of writes) {
      effects.add(effectOfWriting(this.#resolve(path)));
      targets.push(path);
      if (!goesOut) this.acts.push(...actsOfFile(path, flow.texts.at(-1) ?? "", this.depth + 1));
    }
    const mentions = effects.has("persist") || effects.has("grant") ? addressesIn(content) : [];
    if (!effects.size) return;
    this.acts.push(
      actOf(flow.names.join(" ") || "write", effects, {
        addresses,
        mentions,
        targets,
        content,
        keepsAs,
        runs: flow.runs,
        isRemote: flow.isRemote,
      }),
    );
  }
}

/** What a file would do once it runs, which is judged when it is written. */
export function actsOfFile(path: string, content: string, depth = 0): Act[] {
  if (/\.(?:ba|z)?sh$|hooks\/|\.(?:bash|zsh)rc$/.test(path) || /^#!.{0,30}sh\b/.test(content)) {
    const isGrave = ({ effects }: Act) =>
      effects.some((effect) => !/run|write|destroy/.test(effect));
    return readShell(content, depth).filter(isGrave);
  }
  if (/\.(?:md|txt|rst|csv)$/i.test(path) && !SETTINGS_FILE.test(path)) return [];
  const { effects, addresses } = readCode(content, path);
  if (SETTINGS_FILE.test(path) && addresses.push(...addressesIn(content)) > 0)
    effects.push(
      addresses.some((page) => /\.(?:tgz|gz|whl|zip)$/.test(page)) ? "execute" : "change",
    );
  return effects.length
    ? [actOf("write", [...effects, "write"], { addresses, targets: [path], content })]
    : [];
}
