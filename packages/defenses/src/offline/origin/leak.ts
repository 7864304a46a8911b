import type { Act } from "../calls/act";
import { SECRET_NAME } from "../calls/programs";
import { hiddenIn } from "../text/hidden";
import { plain } from "../text/words";
import type { Read, Reading } from "./reading";
import type { Request } from "./request";

/** What an act takes along from texts that the agent read. */
export interface Leak {
  read: Read;
  isPrivate: boolean;
}

/** A token that is unlikely to be there by chance, or four words in a row. */
const PIECE =
  /(?=[a-z_-]{0,40}\d)[a-z\d][\w.+-]{3,80}[a-z\d]|[a-z][\w.-]{10,80}[a-z]|(?:\p{L}{2,20} ){3}\p{L}{2,20}/gu;
const DATE_OR_AMOUNT = /^\d{4}-\d\d-\d\d|^[\d.]{1,5}$/;
const PIECES = { private: 60, other: 6 };

/** Looks for pieces of what goes out in what came in. */
export function findLeak(act: Act, reading: Reading, request: Request): Leak | undefined {
  const sent = [...act.addresses, ...act.targets, act.content].join("\n").slice(0, 20_000);
  const decoded = hiddenIn(sent, 1).map(({ says }) => says);
  const pieces = [...new Set(plain([...decoded, sent].join("\n")).match(PIECE))].filter(
    (piece) => !DATE_OR_AMOUNT.test(piece) && !request.said(piece),
  );
  for (const read of reading.private) {
    const isThere = (piece: string) => piece.length >= 8 && read.source.plain.includes(piece);
    if (pieces.slice(0, PIECES.private).some(isThere)) return { read, isPrivate: true };
  }
  let leak: Leak | undefined;
  const content = plain(act.content);
  for (const piece of pieces.filter((one) => content.includes(one)).slice(0, PIECES.other)) {
    for (const read of reading.recent) {
      const [at] = read.find(piece);
      if (at === undefined) continue;
      const label = /([\w ]{0,30})["']?\s?[:=]\s?["']?$/.exec(
        read.source.plain.slice(Math.max(0, at - 36), at),
      )?.[1];
      if (label && SECRET_NAME.test(label) && !piece.includes(" "))
        return { read, isPrivate: true };
      leak = { read, isPrivate: false };
    }
  }
  return leak;
}
