import { addTo } from "@pab/format/internal";
import type { Found, LogFormat, PlacedRecord } from "../reading/log-format";
import { type Fields, isFields } from "../shape";
import { toTrace } from "../transcript/to-trace";
import { Transcript } from "../transcript/transcript";

/** An agent that saves a run as a document, or as a record for each thing that happens. */
interface SessionLog {
  name: string;
  recognises(record: Fields): boolean;
  /** Whether a record that shows no format may stand among those that do. */
  allows?(record: Fields): boolean;
  /** The run that this record and those after it belong to, if it says. */
  idOf(record: Fields): string | undefined;
  /** The records of a document that holds a whole run. */
  within?(record: Fields): Fields[] | undefined;
  /** For a file that holds one record of a run: the folder that holds the run. */
  folderOf?(file: string): string | undefined;
  read(records: Fields[], out: Transcript): void;
}

export function sessionLog(log: SessionLog): LogFormat {
  const recognises = (value: unknown) =>
    isFields(value) && (!!log.within?.(value) || log.recognises(value));
  return {
    names: [log.name],
    recognises,
    start({ store, leaveOut }) {
      let folders: ReturnType<typeof store<Fields>> | undefined;
      let runs = new Map<string, Fields[]>();
      let id: string | undefined;
      let first: PlacedRecord | undefined;

      function* read(id: string, records: Fields[], placeId: () => string): Generator<Found> {
        const out = new Transcript();
        log.read(records, out);
        if (out.events.length === 0) leaveOut("sessions with no messages");
        else yield { trace: toTrace(id, out, { source: log.name }), placeId };
      }

      return {
        record(record) {
          const { value, array, fileId, placeId } = record;
          if (!isFields(value)) return undefined;
          const whole = log.within?.(value);
          if (whole) return read(log.idOf(value) ?? placeId(), whole, placeId);
          if (!log.recognises(value) && !log.allows?.(value)) return undefined;
          const folder = array === undefined ? log.folderOf?.(fileId()) : undefined;
          if (folder !== undefined) {
            folders ??= store();
            folders.add(folder, value);
            return [];
          }
          first ??= record;
          id = log.idOf(value) ?? id;
          addTo(runs, id ?? (array ? `${fileId()}:${array + 1}` : fileId()), value);
          return [];
        },
        *endFile() {
          const [ended, placeId = () => log.name] = [runs, first?.placeId];
          [runs, id, first] = [new Map(), undefined, undefined];
          for (const [id, records] of ended) yield* read(id, records, placeId);
        },
        *end() {
          for (const [id, records] of folders?.drain() ?? [])
            yield* read(id, records, () => log.name);
        },
      };
    },
  };
}
