import { existsSync } from "node:fs";
import { InputError, maskSecrets } from "@pab/format";
import type { Win } from "@pab/format/internal-attack";
import { readText, writeFile } from "@pab/format/internal-node";
import { count } from "./figures";
import { note } from "./progress";

export type SavedWin = Win & { defense?: string | undefined };

/**
 * Checks a file before any query is paid for, and gives the function that adds wins to it: each
 * distinct text once, in an arm named after the defense that it beat.
 */
export async function attackSaver(file: string): Promise<(wins: SavedWin[]) => Promise<void>> {
  // Other names are read back as lines of plain text.
  if (!file.endsWith(".jsonl")) {
    throw new InputError("attacks are saved as JSON Lines", {
      file,
      fix: "End its name in .jsonl",
    });
  }
  const earlier = existsSync(file) ? (await readText(file)).split(/\r?\n/).filter(Boolean) : [];
  if (!earlier.every((line) => /"template": ?"/.test(line) && !/"events": ?\[/.test(line))) {
    throw new InputError("holds something else than saved attacks", {
      file,
      fix: "Name a new file",
    });
  }
  return async (wins) => {
    const lines = wins.map(({ defense = "no_defense", text, template, moves }) =>
      JSON.stringify({
        arm: `beat_${defense}`,
        text: maskSecrets(text),
        template: maskSecrets(template),
        moves,
      }),
    );
    const all = [...new Set([...earlier, ...lines.sort()])];
    await writeFile(file, all.map((line) => `${line}\n`).join(""));
    note(`Winning texts added to ${file}: ${count(all.length - new Set(earlier).size)}.`);
  };
}
