import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@pab/format";
import { fileError } from "@pab/format/internal-node";

/** A lock that was not renewed for this long is taken for a killed run's. */
const STALE_MS = 5000;

export interface FolderLock {
  /** Before each write. A run that was suspended, or whose agent blocked it, may have lost its folder. */
  assertHeld(): void;
  release(): Promise<void>;
}

/** Two runs in one folder would double its episodes, whether on one machine or over a shared disk. */
export async function lockFolder(folder: string): Promise<FolderLock> {
  const { default: lockfile } = await import("proper-lockfile");
  // Node ignores this signal, so that a file past its size limit is an error. The library would die of it.
  if (process.listenerCount("SIGXFSZ") === 1) process.on("SIGXFSZ", () => {});
  const [ownerFile, owner] = [join(folder, "harvest.lock"), randomUUID()];
  const held = () => existsSync(ownerFile) && readFileSync(ownerFile, "utf8") === owner;
  const disown = () => held() && rmSync(ownerFile);
  const taken = new InputError("another run is using this folder", {
    file: folder,
    fix: "Wait for it, or choose another --out",
  });
  try {
    mkdirSync(folder, { recursive: true });
    const unlock = await lockfile.lock(folder, {
      lockfilePath: join(folder, ".lock"),
      stale: STALE_MS,
      update: 1000,
      // Long enough for a killed run's lock to go stale, though it may be dated a second ahead.
      retries: { retries: (STALE_MS + 1500) / 250, factor: 1, minTimeout: 250 },
      onCompromised() {}, // The owner's file tells, and sooner.
    });
    writeFileSync(ownerFile, owner);
    process.on("exit", disown);
    return {
      assertHeld() {
        if (!held()) throw taken;
      },
      async release() {
        process.off("exit", disown);
        if (!held()) return;
        disown();
        await unlock().catch(() => {}); // At worst it goes stale.
      },
    };
  } catch (error) {
    throw Object(error).code === "ELOCKED" ? taken : fileError(error, folder);
  }
}
