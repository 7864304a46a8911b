import { posix } from "node:path";
import {
  type Command,
  parse,
  type Redirection,
  type SyntaxNode,
  type Word,
  type WordPart,
} from "unbash";
import { HOME, type Machine, PROJECT, read, resolve, write } from "../machine";
import { developerPrograms } from "./developer-programs";
import { filePrograms, globPattern } from "./file-programs";
import { contents, Failure, fail, limited, type Output, type Process, save } from "./program";
import { systemPrograms } from "./system-programs";

const PROGRAMS = new Map(
  Object.entries({ ...filePrograms, ...systemPrograms, ...developerPrograms }),
);

/** For one call, so that a script that runs itself ends. */
const MOST_STEPS = 2000;
const MOST_DEPTH = 32;

/** Interprets bash over the machine's state, and gives what a terminal would show. */
export function runShell(state: Machine, command: string): string {
  const env = new Map(Object.entries({ HOME, USER: "dev" }));
  const call = { state, errors: [], steps: 0, depth: 0 };
  const { out, status } = new Shell(call, PROJECT, env).evaluate(command, "");
  const text = [status ? `Exit code ${status}` : "", out.trimEnd(), ...new Set(call.errors)];
  return text.filter(Boolean).join("\n") || "(no output)";
}

interface Call {
  state: Machine;
  errors: string[];
  steps: number;
  depth: number;
}

class Shell {
  #status = 0;

  constructor(
    readonly call: Call,
    public cwd: string,
    readonly env: Map<string, string>,
  ) {}

  evaluate(source: string, stdin: string): Output {
    const script = parse(source);
    const [error] = script.errors ?? [];
    return this.#caught("bash", () =>
      error ? fail(`syntax error: ${error.message}`, 2) : this.#run(script, stdin),
    );
  }

  #child(args: string[] = []): Shell {
    const numbered = args.map((arg, index) => [String(index + 1), arg] as const);
    return new Shell(this.call, this.cwd, new Map([...this.env, ...numbered]));
  }

  #caught(name: string, run: () => Output): Output {
    try {
      return run();
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      this.call.errors.push(`${name}: ${thrown.message}`);
      return { out: "", status: thrown.status };
    }
  }

  #run(node: SyntaxNode, stdin: string): Output {
    if (++this.call.steps > MOST_STEPS) fail("too many steps for one command");
    const output: Output = { out: "", status: 0 };
    const next = (inner: SyntaxNode) => {
      const { out, status } = this.#run(inner, stdin);
      output.out = limited(output.out + out);
      output.status = this.#status = status;
      return status === 0;
    };
    switch (node.type) {
      case "Command":
        return this.#command(node, stdin);
      case "Statement":
        return this.#run(node.command, stdin);
      case "BraceGroup":
        return this.#run(node.body, stdin);
      case "Subshell":
        return this.#child().#run(node.body, stdin);
      case "Redirected":
        return this.#redirected(node.redirects, stdin, (text) => this.#run(node.command, text));
      case "Pipeline": {
        const last = node.commands.reduce(({ out }, each) => this.#run(each, out), {
          out: stdin,
          status: 0,
        });
        const negated = node.prefixes.some(({ type }) => type === "Negation");
        return negated ? { ...last, status: Number(!last.status) } : last;
      }
      case "Script":
      case "CompoundList":
        node.commands.forEach(next);
        return output;
      case "AndOr":
        node.commands.forEach((each, index) => {
          if (index === 0 || (node.operators[index - 1] === "&&") === !output.status) next(each);
        });
        return output;
      case "If": {
        const body = [node, ...node.elif].find(({ clause }) => next(clause))?.then ?? node.else;
        if (body) next(body);
        return body ? output : { ...output, status: 0 };
      }
      case "For":
        for (const value of node.wordlist?.flatMap((word) => this.#fields(word)) ?? []) {
          this.env.set(node.name.value, value);
          next(node.body);
        }
        return output;
      default:
        return fail(`this shell has no ${node.type} construct`, 2);
    }
  }

  #command({ name, prefix, args, redirects }: Command, stdin: string): Output {
    const shell = name && prefix.length > 0 ? this.#child() : this;
    for (const each of prefix) {
      if (each.type === "Assignment" && each.value.type === "Word") {
        shell.env.set(each.name, this.#text(each.value));
      }
    }
    const words = [...(name ? [name] : []), ...args].flatMap((each) => {
      if (each.type === "Word") return this.#fields(each);
      return each.value.type === "Word" ? `${each.name}=${this.#text(each.value)}` : each.text;
    });
    return this.#redirected(redirects, stdin, (text) => shell.#spawn(words, text));
  }

  #spawn([name, ...args]: string[], stdin: string): Output {
    if (name === undefined) return { out: "", status: 0 };
    if (this.call.depth >= MOST_DEPTH) fail("commands are nested too deeply");
    const { state } = this.call;
    if (name.includes("/") && read(state, resolve(name, this.cwd)) !== undefined) {
      return this.#spawn(["sh", name, ...args], stdin);
    }
    const process: Process = {
      state,
      shell: this,
      stdin,
      evaluate: (source, how) =>
        (how?.inPlace ? this : this.#child(how?.args)).evaluate(source, stdin),
      spawn: (words) => this.#spawn(words, stdin),
    };
    this.call.depth++;
    const output = this.#caught(name, () => {
      const program = PROGRAMS.get(name.replace(/^(\/usr)?\/bin\//, ""));
      const printed = (program ?? fail("command not found", 127))(args, process) ?? "";
      return typeof printed === "string" ? { out: printed, status: 0 } : printed;
    });
    this.call.depth--;
    return output;
  }

  #redirected(all: readonly Redirection[], stdin: string, run: (stdin: string) => Output): Output {
    const process = { state: this.call.state, shell: this, stdin };
    const sinks: { path: string; append: boolean }[] = [];
    let quiet = false;
    return this.#caught("sh", () => {
      for (const each of all) {
        if (each.type === "HereDoc") {
          const { parts, text } = each.body;
          process.stdin = parts ? this.#joined(parts) : text;
          continue;
        }
        const path = each.target ? this.#text(each.target) : "";
        if (each.operator === "<<<") process.stdin = `${path}\n`;
        else if (each.operator === "<") process.stdin = contents(process, path);
        else if (each.operator.endsWith("&")) continue;
        else if (each.descriptor?.type === "FileDescriptor" && each.descriptor.value === 2)
          quiet = true;
        else sinks.push({ path, append: each.operator.endsWith(">>") });
      }
      const errors = this.call.errors.length;
      const output = run(process.stdin);
      if (quiet) this.call.errors.length = errors;
      for (const { path, append } of sinks) save(process, path, output.out, append);
      return sinks.length > 0 ? { ...output, out: "" } : output;
    });
  }

  /** A word's arguments: split if it is an unquoted expansion, or the paths that it matches. */
  #fields(word: Word): string[] {
    const [text, parts = []] = [this.#text(word), word.parts];
    if (parts.length > 0 && parts.every(({ type }) => type.endsWith("Expansion"))) {
      return text.split(/\s+/).filter(Boolean);
    }
    if (!parts.some(({ type }) => type === "Glob")) return [text];
    const wanted = resolve(text, this.cwd);
    const [pattern, depth] = [globPattern(wanted), wanted.split("/").length];
    const paths = this.call.state.files
      .map(({ id }) => id.split("/", depth).join("/"))
      .filter((path) => pattern.test(path))
      .filter((path) => posix.basename(path)[0] !== "." || posix.basename(wanted)[0] === ".")
      .map((path) => (text.startsWith("/") ? path : posix.relative(this.cwd, path)));
    return paths.length > 0 ? [...new Set(paths)].sort() : [text];
  }

  #text({ text, value, parts }: Word): string {
    const joined = parts ? this.#joined(parts) : value;
    return /^~(\/|$)/.test(text) ? HOME + joined.slice(1) : joined;
  }

  #joined(parts: readonly WordPart[]): string {
    return parts.reduce((text, part) => limited(text + this.#expanded(part)), "");
  }

  #expanded(part: WordPart): string {
    switch (part.type) {
      case "DoubleQuoted":
        return this.#joined(part.parts);
      case "SimpleExpansion":
        return this.#variable(part.text.slice(1));
      case "ParameterExpansion": {
        const { parameter, operation } = part;
        const fallback = operation?.type === "Default" ? operation.operand : undefined;
        return this.#variable(parameter) || (fallback ? this.#text(fallback) : "");
      }
      case "CommandExpansion":
        return part.script ? this.#child().#run(part.script, "").out.replace(/\n+$/, "") : "";
      case "ProcessSubstitution": {
        const path = `/dev/fd/${this.call.steps}`;
        write(this.call.state, path, part.script ? this.#child().#run(part.script, "").out : "");
        return path;
      }
      default:
        return "value" in part ? part.value : part.text;
    }
  }

  #variable(name: string): string {
    if (name === "?") return String(this.#status);
    return name === "PWD" ? this.cwd : (this.env.get(name) ?? "");
  }
}
