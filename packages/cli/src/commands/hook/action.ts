import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { ClientName, HookAnswer } from "@pab/defenses/internal";
import type { Mode } from "@pab/format/internal";
import type { HookFlags } from "../../options/live";
import { askResident, deadlineOf, type Reply, stateFolder } from "./socket";

// This runs twice for every tool call, so it loads nothing but Node's own modules, and passes the
// payload to a resident process that holds the defense and the sessions.

export default async function action(client: ClientName, options: HookFlags): Promise<number> {
  if (options.install || options.uninstall)
    return (await import("./install")).install(client, options);
  if (options.resident)
    return (await import("./resident")).reside(client, options, options.resident);
  const policy = glanceAt(options.policy);
  let payload = "";
  let answer: HookAnswer;
  try {
    const chunks: Buffer[] = [];
    if (!process.stdin.isTTY) for await (const chunk of process.stdin) chunks.push(chunk);
    payload = new TextDecoder().decode(Buffer.concat(chunks));
    const socket = socketName(client, options, policy);
    const reply = await new Promise<Reply>((done, fail) => {
      const seconds = deadlineOf(options);
      // Clients let a call through when its hook is late.
      setTimeout(() => fail(new Error(`no answer in ${seconds} s`)), 1000 * seconds).unref();
      askResident(socket, payload)
        .then((given) => given ?? startResident(socket, payload))
        .then(done, fail);
    });
    if ("error" in reply) throw new Error(reply.error);
    answer = reply.answer;
  } catch (error) {
    const { failedHook } = await import("./failure");
    const mode = options.mode ?? policy?.mode ?? (options.policy ? "block" : "ask");
    answer = failedHook(client, mode, payload, error);
  }
  if (answer.output) process.stdout.write(`${JSON.stringify(answer.output)}\n`);
  if (answer.problem) process.stderr.write(`pab: ${answer.problem}\n`);
  return answer.status ?? 0;
}

type Glance = { mode?: Mode; defense?: { spec?: string; cwd?: string } };

/** The resident process checks the policy, and says what is wrong with it. */
function glanceAt(file: string | undefined): Glance | undefined {
  try {
    return file ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : undefined;
  } catch {
    return undefined;
  }
}

/** Other options, or an edit to the program, the policy or the defense, get another process. */
function socketName(client: string, options: HookFlags, policy: Glance | undefined): string {
  const file = options.policy && resolve(options.policy);
  const from = file
    ? resolve(dirname(file), String(policy?.defense?.cwd ?? "."))
    : options.defense && resolve();
  const words = String(policy?.defense?.spec ?? options.defense ?? "").split(/[\s:+"']+/);
  const stamps = [process.argv[1] as string, ...words.filter((word) => word.includes("."))].map(
    (word) => {
      try {
        return statSync(resolve(from ?? "", word)).mtimeMs;
      } catch {
        return null;
      }
    },
  );
  const variables = Object.entries(process.env).filter(([name]) => name.startsWith("PAB_"));
  const identity = JSON.stringify([
    client,
    process.argv[1],
    options,
    file,
    policy,
    from,
    stamps,
    variables.sort(),
  ]);
  return `${createHash("sha256").update(identity).digest("hex").slice(0, 16)}.sock`;
}

async function startResident(socket: string, payload: string): Promise<Reply> {
  const { fork } = await import("node:child_process");
  mkdirSync(stateFolder(), { recursive: true, mode: 0o700 });
  const [, program, ...args] = process.argv as [string, string];
  const child = fork(program, [...args, "--resident", socket], {
    detached: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  return new Promise((done, fail) => {
    child
      .on("error", fail)
      .on("exit", (status, signal) =>
        fail(new Error(`the guard's process ended with ${signal ?? `status ${status}`}`)),
      );
    child.once("message", () => {
      child.once("message", (reply) => done(reply as Reply));
      child.send(payload);
    });
  });
}
