import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { isMainThread, Worker } from "node:worker_threads";
import { setStandardOutput, setWatcher, type Wait } from "@pab/format/internal-node";
import { exit } from "./supervisor";

/** In seconds, as the options give them. */
interface Timeouts {
  timeout?: number;
  agentTimeout?: number;
}

/** One kind of call into a module. Time is counted in ticks, so that a sleeping machine spends none. */
interface Kind {
  id: number;
  wait: Wait;
  what: string;
  ticks: number;
  problem: string;
}

const TICK_MS = 250;
/** An answer that is merely late fails its own trace. One that is this much later ends the command. */
const GRACE_SECONDS = 2;
const LEAST_SECONDS = 5;

/** No timer fires in a thread that loops, so another thread watches its pulse. */
const WATCHDOG = `
  const { parentPort, workerData: shared } = require("node:worker_threads");
  const kinds = new Map();
  parentPort.on("message", (kind) => kinds.set(kind.id, kind));
  let [pulse, still] = [0, 0];
  setInterval(() => {
    still = Atomics.load(shared, 0) === pulse ? still + 1 : 0;
    pulse = Atomics.load(shared, 0);
    const kind = kinds.get(Atomics.load(shared, 1));
    if (!kind || still <= kind.ticks) return;
    require("node:fs").writeSync(2, "pab: " + kind.problem + "\\n");
    process.kill(process.pid, "SIGKILL");
  }, ${TICK_MS});`;

/** Sends this process's results to its supervisor, and ends it if the supervisor goes. */
export function joinSupervisor(): void {
  const results = new Socket({ fd: 3 }).on("error", () => {}).on("end", () => exit(2));
  // A write under way keeps the process alive all the same.
  setStandardOutput(results.resume().unref());
}

/** `process.exit` ends a thread alone, and its pool would wait for it. */
function abandon(problem: string): void {
  if (isMainThread) exit(2, problem);
  writeSync(2, `pab: ${problem}\n`);
  process.kill(process.pid, "SIGKILL");
}

/** Ends the command when a call into a user's module on this thread is far past its time. */
export function watchModules({ timeout = 60, agentTimeout }: Timeouts): void {
  const seconds: Record<Wait, number> = {
    setup: Math.max(10 * timeout, LEAST_SECONDS),
    close: Math.max(timeout, LEAST_SECONDS),
    answer: timeout + GRACE_SECONDS,
    step: (agentTimeout ?? timeout) + GRACE_SECONDS,
  };
  // A pulse, and the kind of the latest call that is under way.
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const watchdog = new Worker(WATCHDOG, { eval: true, workerData: shared, execArgv: [] });
  watchdog.unref();
  const kinds = new Map<string, Kind>();
  let calls: { kind: Kind; age: number }[] = [];
  const beat = () => {
    Atomics.store(shared, 1, calls.at(-1)?.kind.id ?? 0);
    Atomics.add(shared, 0, 1);
  };
  setInterval(() => {
    const late = calls.filter((call) => ++call.age > call.kind.ticks);
    const stuck = late.find(({ kind }) => kind.wait === "setup" || kind.wait === "close");
    if (stuck) abandon(stuck.kind.problem);
    // Whoever waited for a late answer has given it up.
    calls = calls.filter((call) => call.kind.wait !== "answer" || !late.includes(call));
    beat();
  }, TICK_MS).unref();
  if (isMainThread) {
    process.on("beforeExit", () =>
      exit(2, `${calls.at(-1)?.kind.what ?? "a module"} waits for a promise that cannot settle`),
    );
  } else {
    process.on("exit", (status) => abandon(`a module exited with status ${status}`));
  }

  setWatcher((wait, what, work) => {
    let kind = kinds.get(what);
    if (!kind) {
      const option = wait === "step" && agentTimeout ? "--agent-timeout" : "--timeout";
      const problem = `${what} did not end in ${seconds[wait]} s. Repair it, or raise ${option}`;
      kind = { id: kinds.size + 1, wait, what, ticks: (1000 * seconds[wait]) / TICK_MS, problem };
      kinds.set(what, kind);
      watchdog.postMessage(kind);
    }
    const call = { kind, age: 0 };
    const leave = () => {
      calls = calls.filter((other) => other !== call);
      beat();
    };
    calls.push(call);
    beat();
    let result: ReturnType<typeof work> | undefined;
    try {
      result = work();
      return result;
    } finally {
      if (typeof Object(result).then === "function") Promise.resolve(result).then(leave, leave);
      else leave();
    }
  });
}
