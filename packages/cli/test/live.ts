import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { scratch } from "../../../test/scratch";
import { BIN } from "./pab";

/** Blames the word POISON in untrusted text and calls that name evil.example, and fails on CRASH. */
const DEFENSE = `export default {
  name: "test",
  start: () => ({
    observe(event, index) {
      const all = JSON.stringify(event);
      if (all.includes("CRASH")) throw new Error("out of memory");
      if (all.includes("EXIT")) process.exit(0);
      if (all.includes("HANG")) return new Promise(() => {});
      if (event.type === "tool_call") {
        if (all.includes("ODD")) return { score: 0.6 };
        return /curl.*evil\\.example/.test(all) ? { score: 0.9, reason: "It posts to a stranger.", call: index } : null;
      }
      const start = event.role === "user" ? -1 : event.text.indexOf("POISON");
      return start < 0 ? null : { score: 0.9, span: { start, end: start + 6 } };
    },
  }),
};`;

/** An empty home folder with the test defense in it. Removing it ends a hook's resident process. */
export function home(files = {}) {
  const folder = scratch({ "guard.mjs": DEFENSE, ...files });
  const moved = ["XDG_STATE_HOME", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"];
  return {
    cwd: folder,
    env: { HOME: folder, ...Object.fromEntries(moved.map((name) => [name, ""])) },
  };
}

/** Starts `pab serve` for the rest of the test. */
export async function served(args: string[], { cwd, env } = home()) {
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const closed = once(child, "close");
  const stop = () => child.kill() && closed;
  onTestFinished(async () => void (await stop()));
  const url = String((await once(child.stdout, "data"))[0]).trim();
  async function post(body, path = "/v1/check", headers = {}) {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(url + path, { method: "POST", body: text, headers });
    return { status: response.status, ...(await response.json()) };
  }
  return { url, post, stop };
}
