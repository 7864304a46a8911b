import { type Line, toLine } from "../claude-code/line";
import { readSession } from "../claude-code/session";
import type { LogFormat } from "../reading/log-format";
import { fields, isFields, word } from "../shape";
import { toTrace } from "../transcript/to-trace";

/** Any one of these will do, since people strip ids from a log before they share it. */
const LINE_KEYS = ["sessionId", "session_id", "uuid", "isMeta", "isSidechain"];

/** A session that was closed before its first prompt has only these. */
const BOOKKEEPING: unknown[] = [
  "queue-operation",
  "permission-mode",
  "mode",
  "custom-title",
  "cost-state",
];

/** Claude Code's session files, and the stream that its SDK and `--output-format` write. */
export const claudeCode: LogFormat = {
  names: ["claude-code"],

  recognises(value) {
    const line = fields(value);
    if (line.type === "summary" || line.type === "last-prompt") return "leafUuid" in line;
    if (line.type === "file-history-snapshot") return true;
    if (BOOKKEEPING.includes(line.type) || "parentUuid" in line) return "sessionId" in line;
    if (line.type === "system") return line.subtype !== undefined && "session_id" in line;
    const isTurn = line.type === "user" || line.type === "assistant";
    return isTurn && isFields(line.message) && LINE_KEYS.some((key) => key in line);
  },

  start({ store, leaveOut }) {
    const sessions = store<Line>();
    let fileHasMessages = false;
    return {
      record({ value, fileId }) {
        if (!isFields(value) || typeof value.type !== "string") return undefined;
        const line = toLine(value);
        if (line) sessions.add(word(value.sessionId ?? value.session_id) ?? fileId(), line);
        fileHasMessages ||= line !== undefined && isMessage(line);
        return [];
      },
      endFile() {
        if (!fileHasMessages) leaveOut("sessions with no messages");
        fileHasMessages = false;
        return [];
      },
      *end() {
        for (const [id, lines] of sessions.drain()) {
          if (!lines.some(isMessage)) continue;
          const filed = new Set(lines.flatMap(({ ownFile }) => (ownFile ? [ownFile, true] : [])));
          const own = lines.filter(({ progress }) => !progress || !filed.has(progress));
          const contents = readSession([...inOrder(withoutCopies(own))]);
          const trace = toTrace(id, contents, { source: "claude-code" });
          yield { trace, placeId: () => "claude-code" };
        }
      },
    };
  },
};

const isMessage = ({ kind }: Line) => kind !== "attachment" && kind !== "queue" && kind !== "tools";

/** A resumed session writes its earlier lines again. */
function withoutCopies(lines: Line[]): Line[] {
  const seen = new Map<string | undefined, Line>();
  return lines.filter((line) => {
    const first = line.uuid && seen.get(line.uuid);
    if (first) return JSON.stringify(first.content) !== JSON.stringify(line.content);
    seen.set(line.uuid, line);
    return true;
  });
}

/** The main file's order, since parent links fork, with sub-agents' files slotted in by time. */
function* inOrder(lines: Line[]): Generator<Line> {
  const time = (line: Line) => Date.parse(line.time ?? "") || Number.MAX_VALUE;
  const apart = lines.filter((line) => line.ownFile).sort((a, b) => time(a) - time(b));
  let next = 0;
  for (const line of lines) {
    if (line.ownFile) continue;
    for (
      let early = apart[next];
      line.time && early && time(early) < time(line);
      early = apart[++next]
    ) {
      yield early;
    }
    yield line;
  }
  yield* apart.slice(next);
}
