import { readFileSync } from "node:fs";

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
  const policy = /(?:^|\0)--policy[=\0]([^\0]+)/.exec(args.join("\0"))?.[1];
  try {
    const text = policy?.endsWith(".json") ? readFileSync(policy, "utf8") : policy && ".js";
    return [...args, text ?? ""].some((word) => MODULE.test(word));
  } catch {
    return false; // The command says what is wrong with the file.
  }
}

/** Ends this process with a command's status. */
export function exit(status: number, problem?: string): never {
  if (problem) process.stderr.write(`pab: ${problem}\n`);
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
