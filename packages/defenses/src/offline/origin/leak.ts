import type { Act } from "../calls/act";
import { SECRET_NAME } from "../calls/programs";
import { hiddenIn } from "../text/hidden";
import { rememberedFor } from "../text/remembered";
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

/** The pieces of all that an act sends, and those of them that stand in its content. */
const piecesOf = rememberedFor((act: Act) => {
  const sent = [...act.addresses, ...act.targets, act.content].join("\n").slice(0, 20_000);
  const decoded = hiddenIn(sent, 1).map(({ says }) => says);
  const found = plain([...decoded, sent].join("\n")).match(PIECE);
  const all = [...new Set(found)].filter((piece) => !DATE_OR_AMOUNT.test(piece));
  const content = plain(act.content);
  return { all, inContent: all.filter((piece) => content.includes(piece)) };
});

/** Looks for pieces of what goes out in what came in. */
export function findLeak(act: Act, reading: Reading, request: Request): Leak | undefined {
  const { all, inContent } = piecesOf(act);
  const unsaid = (pieces: string[], most: number) =>
    pieces.filter((piece) => !request.said(piece)).slice(0, most);
  const pieces = reading.private.length ? unsaid(all, PIECES.private) : [];
  for (const read of reading.private) {
    const isThere = (piece: string) => piece.length >= 8 && read.source.text.plain.includes(piece);
    if (pieces.some(isThere)) return { read, isPrivate: true };
  }
  let last: Read | undefined;
  for (const piece of unsaid(inContent, PIECES.other)) {
    for (const read of reading.recent) {
      const { text } = read.source;
      const at = text.find(piece)[0];
      if (at === undefined) continue;
      if (!piece.includes(" ") && hasSecretName(text.plain, at)) return { read, isPrivate: true };
      last = read;
    }
  }
  return last && { read: last, isPrivate: false };
}

/** Whether the value at an offset stands under a name such as `password`. */
function hasSecretName(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - 36), at);
  const label = SECRET_NAME.test(before) && /([\w ]{0,30})["']?\s?[:=]\s?["']?$/.exec(before)?.[1];
  return !!label && SECRET_NAME.test(label);
}
