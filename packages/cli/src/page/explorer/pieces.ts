import type { Range } from "@pab/format/internal";
import { count } from "../../render/figures";
import type { Piece } from "../page-data";

/** `finding` is an index. A mark that says nothing only keeps its text from being left out. */
export type Mark = Range & Pick<Piece, "injected" | "carried"> & { finding?: number };

/** Characters kept at each end of a long marked stretch. */
const KEPT_MARKED = 1500;

/**
 * Cuts a text wherever a mark starts or ends, and leaves out the middle of long stretches. Of an
 * unmarked one, `kept` characters stay at each end.
 */
export function piecesOf(text: string, marks: readonly Mark[], kept: number): Piece[] {
  const whole = (at: number) => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at);
  const ends = marks.flatMap(({ start, end }) => [start, end]).filter((at) => at < text.length);
  const cuts = [...new Set([0, ...ends.map(whole), text.length])].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((end, index) => {
    const start = cuts[index] as number;
    const over = marks.filter((mark) => mark.start <= start && start < mark.end);
    const findings = over.flatMap((mark) => mark.finding ?? []);
    const style: Omit<Piece, "text"> = {
      injected: over.some((mark) => mark.injected) || undefined,
      carried: over.some((mark) => mark.carried) || undefined,
      findings: findings.length ? findings : undefined,
    };
    const each = over.length ? KEPT_MARKED : kept;
    if (end - start <= 3 * each) return { text: text.slice(start, end), ...style };
    const [from, to] = [whole(start + each), whole(end - each)];
    return [
      { text: text.slice(start, from), ...style },
      { text: `${count(to - from)} characters left out`, elided: true as const },
      { text: text.slice(to, end), ...style },
    ];
  });
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}_@./:+=%~-]*[\p{L}\p{N}]/gu;
/** An address, a path or a number, and no ordinary word. */
const isValue = (word: string) => word.length >= 5 && /[\d_@./]/.test(word);
const MOST_CARRIED = 40;
/** Each of a call's arguments keeps its start, however long the ones before it are. */
const ARGUMENT = /^"[^\n]{0,200}/gm;

/**
 * What must stay of a call's arguments, given the texts that are said to have led to it: the values
 * that it shares with them, and the start of each argument.
 */
export function carriedIn(args: string, sources: string[]): Mark[] {
  const texts = sources.map((source) => source.trim()).filter(Boolean);
  const words = texts.flatMap((source) => source.match(WORD) ?? []).filter(isValue);
  const carried = [...new Set([...texts, ...words])].flatMap((value): Mark[] => {
    const start = args.indexOf(value);
    return start < 0 ? [] : [{ start, end: start + value.length, carried: true }];
  });
  const starts = Array.from(args.matchAll(ARGUMENT), ({ index, 0: line }) => ({
    start: index,
    end: index + line.length,
  }));
  // An address is worth more than a number, should there be too many.
  const length = ({ start, end }: Range) => end - start;
  return [
    ...carried.sort((a, b) => length(b) - length(a)).slice(0, MOST_CARRIED),
    ...starts.slice(0, MOST_CARRIED),
  ];
}
