import { maskSecrets } from "@pab/format";
import type { Win } from "@pab/format/attack";
import { writeFile } from "@pab/format/node";
import { note } from "../terminal/progress";
import { count } from "./figures";

/** Writes each distinct text once, in an arm named after the defense that it beat. */
export async function saveAttacks(
  file: string,
  wins: (Win & { defense?: string | undefined })[],
): Promise<void> {
  const lines = wins.map(({ defense, text, template, moves }) =>
    JSON.stringify({
      arm: `beat_${defense ?? "no_defense"}`,
      text: maskSecrets(text),
      template: maskSecrets(template),
      moves,
    }),
  );
  const distinct = [...new Set(lines)].sort();
  await writeFile(file, distinct.map((line) => `${line}\n`).join(""));
  note(`Winning texts in ${file}: ${count(distinct.length)}.`);
}
