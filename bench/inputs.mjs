// The benchmark's inputs, made once.
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { shared, unpacked } from "../scripts/shared-data.mjs";

export const FOLDER = join(tmpdir(), "pab-bench");
export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const PAB = [process.execPath, here("../packages/cli/dist/bin.js")];

function made(name, make) {
  const path = join(FOLDER, name);
  if (existsSync(path)) return path;
  mkdirSync(FOLDER, { recursive: true });
  rmSync(`${path}.partial`, { recursive: true, force: true });
  make(`${path}.partial`);
  renameSync(`${path}.partial`, path);
  return path;
}

export const agentDojo = (pipeline = "") =>
  join(unpacked("data/agentdojo/runs.tar.xz"), "runs", pipeline);

export const outcomes = (rows) =>
  made(`outcomes-${rows}.jsonl`, (path) =>
    execFileSync(process.execPath, [shared("bench/make-outcomes.mjs"), rows, 4711], {
      stdio: ["ignore", openSync(path, "w")],
    }),
  );

/** A harvest of the banking suite: 5,400 episodes a seed. */
export const run = (seeds) =>
  made(`run-${seeds}`, (path) =>
    execFileSync(
      PAB[0],
      [PAB[1], "harvest", "--suite", "banking", "--seed", 4711, "--seeds", seeds, "--out", path],
      { stdio: "ignore" },
    ),
  );

export const tauBench = () =>
  join(unpacked("data/benign/tau-bench/gpt-4o-airline.json.xz"), "gpt-4o-airline.json");

export const sessions = () => unpacked("data/sessions/claude-code.tar.xz");

/** tau-bench's chats, over and over. Every tool result gets a number of its own, so that no cache helps. */
export const chats = (megabytes) =>
  made(`chats-${megabytes}.jsonl`, (path) => {
    const runs = JSON.parse(readFileSync(tauBench(), "utf8"));
    for (let bytes = 0, n = 0; bytes < megabytes * 1e6; n++) {
      const messages = runs[n % runs.length].traj.map((m) =>
        m.role === "tool" ? { ...m, content: `${m.content} ${n}` } : m,
      );
      const line = `${JSON.stringify({ messages })}\n`;
      appendFileSync(path, line);
      bytes += Buffer.byteLength(line);
    }
  });
