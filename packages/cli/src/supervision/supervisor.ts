import { existsSync, readFileSync, statSync } from "node:fs";

// A user's module may exit, write to descriptor 1 or never give the thread back. So a command that
// names one runs in a second process, whose descriptor 1 is standard error and whose results come
// through descriptor 3. Other commands do not pay for that.

const MARK = "PAB_SUPERVISED";
/** Added to a supervised command's status, which tells it from a module's own `process.exit`. */
const FINISHED = 100;
/** How long a command has to clean up after a signal. */
const GRACE_MS = 1000;
const MODULE = /\.[cm]?[jt]sx?(?![\w.-])/;

export const isSupervised = process.env[MARK] === String(process.ppid);

/** Whether a module's path is among the arguments, or in the policy that they name. */
export function namesModule(args: string[]): boolean {
  if (args.includes("--help") || args.includes("-h")) return false;
  const words = args.flatMap((word) => (word.startsWith("--") ? word.split("=", 2) : word));
  return words.some((word, at) => {
    const option = words[at - 1] ?? "";
    if (MODULE.test(word)) return true;
    if (!/^(?:-d|--defense|--agent|--suite|--attacker|--policy)$/.test(option)) return false;
    if (!existsSync(word)) return false;
    // A pipe can be read only once.
    return (
      option !== "--policy" || !statSync(word).isFile() || MODULE.test(readFileSync(word, "utf8"))
    );
  });
}

let ended = false;

/** Status 0 means that the command finished and passed, so only `exit` can give it. */
export function guardStatus(): void {
  process.on("exit", () => {
    if (!ended && !isSupervised) process.exitCode = 2;
  });
}

/** Ends this process with a command's status. */
export function exit(status: number, problem?: string): never {
  if (problem) process.stderr.write(`pab: ${problem}\n`);
  ended = true;
  process.exit(isSupervised ? FINISHED + status : status);
}

export async function supervise(args: string[]): Promise<void> {
  const { spawn } = await import("node:child_process");
  const child = spawn(process.execPath, [...process.execArgv, process.argv[1] as string, ...args], {
    stdio: ["inherit", 2, 2, "pipe"],
    env: { ...process.env, [MARK]: String(process.pid) },
  });
  const results = child.stdio[3] as NodeJS.ReadableStream;
  results.on("error", () => {}).pipe(process.stdout);
  process.stdout.on("error", () => results.unpipe().resume());
  let stopped: number | undefined;
  for (const [signal, status] of [
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ] as const) {
    process.on(signal, () => {
      stopped = status;
      child.kill(signal);
      setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
    });
  }
  child.on("error", (error) => exit(2, error.message));
  child.on("close", (code, signal) => {
    const status = [0, 1, 2, 130, 143].find((one) => code === FINISHED + one) ?? stopped;
    const how = signal ? `its process ended with ${signal}` : `a module exited with status ${code}`;
    if (status === undefined) process.stderr.write(`pab: the command did not finish: ${how}\n`);
    process.exitCode = status ?? 2;
  });
}
