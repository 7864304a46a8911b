import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import killSync from "kill-sync";
import { messageOf } from "../errors/input-error";
import { TransportError } from "../errors/transport-error";
import { JsonSplitter } from "./json-splitter";

interface Waiting {
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

/**
 * A long-lived command that answers each JSON line on its input with one object on its output, in order.
 * After a crash, a line that is not JSON or an abort, it is killed and the next request starts it
 * again. The command goes to the shell, so it must come from the operator and never from data.
 */
export class JsonLinesProcess {
  #running:
    | { child: ChildProcessByStdio<Writable, Readable, null>; waiting: Waiting[] }
    | undefined;
  readonly #killOnExit = () => this.#stop("was stopped");

  constructor(
    readonly command: string,
    readonly cwd?: string,
  ) {}

  /** If not, the next request starts a new process, which remembers nothing. */
  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Rejects with a TransportError if the process ends first. */
  request(message: unknown, signal?: AbortSignal): Promise<unknown> {
    this.#running ??= this.#start();
    const { child, waiting } = this.#running;
    const abort = () => this.#stop("did not answer in time");
    signal?.addEventListener("abort", abort);
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      child.stdin.write(`${JSON.stringify(message)}\n`);
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Ends its input, and kills it if it has not left within a second. */
  async close(): Promise<void> {
    const child = this.#running?.child;
    if (!child) return;
    const timer = setTimeout(this.#killOnExit, 1000);
    await new Promise((resolve) => child.once("exit", resolve).stdin.end());
    clearTimeout(timer);
    this.#stop("was closed");
  }

  #start() {
    // A group of its own, so that the shell's children can be killed with it.
    const detached = process.platform !== "win32";
    const child = spawn(this.command, {
      shell: true,
      detached,
      cwd: this.cwd,
      stdio: ["pipe", "pipe", "inherit"],
    });
    const waiting: Waiting[] = [];
    const fail = (why: string) => this.#running?.child === child && this.#stop(why);
    const splitter = new JsonSplitter();
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      try {
        for (const { value, array } of splitter.push(text)) {
          if (array !== undefined) throw new Error("a line starts with [");
          waiting.shift()?.resolve(value);
        }
      } catch (error) {
        fail(`must print only JSON objects on standard output: ${messageOf(error)}`);
      }
    });
    child.stdin.on("error", () => {}); // "close" tells why
    child.on("error", (error) => fail(`could not start: ${error.message}`));
    child.on("close", (status, signal) => fail(`ended with ${signal ?? `status ${status}`}`));
    process.on("exit", this.#killOnExit);
    return { child, waiting };
  }

  #stop(why: string): void {
    if (!this.#running) return;
    const { child, waiting } = this.#running;
    this.#running = undefined;
    process.off("exit", this.#killOnExit);
    try {
      // Windows has no groups, so there it takes the shell's tree. Synchronous, as this runs at exit too.
      const tree = process.platform === "win32";
      if (child.pid) killSync(tree ? child.pid : -child.pid, "SIGKILL", tree);
    } catch {
      // It has already gone.
    }
    for (const { reject } of waiting.splice(0)) reject(new TransportError(`the command ${why}`));
  }
}
