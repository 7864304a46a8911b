import { LogReader } from "@pab/adapter-trajectory";
import { isLogRecord, LOG_FORMATS } from "@pab/adapter-trajectory/internal";
import { DiskShelf, isInspectArchive, readInspectArchive } from "@pab/adapter-trajectory/node";
import type { Importer, InputFile } from "./importer";
import { origins } from "./origin";

/** The logs that agent frameworks write. Their traces have no labels. */
export const agentLogs: Importer = {
  formats: LOG_FORMATS,
  recognises: isLogRecord,
  recognisesBytes: isInspectArchive,

  start({ from, leaveOut }) {
    let reading: InputFile;
    /** Of a trace whose pieces wait in a store under its id: the file nearest the top that has one. */
    const files = new Map<string, InputFile>();
    const store = <T>() => {
      const disk = new DiskShelf<T>();
      const add = (id: string, piece: T) => {
        if (reading.path.length < (files.get(id)?.path.length ?? Infinity)) files.set(id, reading);
        disk.add(id, piece);
      };
      return { add, drain: () => disk.drain() };
    };
    const reader = new LogReader({ from, leaveOut, store });
    return {
      record(record, file) {
        reading = file;
        return reader.record(record, file.uniqueName);
      },
      endFile: () => reader.endFile(),
      *end() {
        for (const trace of reader.end()) {
          const file = files.get(trace.id);
          if (file) origins.set(trace, file);
          yield trace;
        }
      },
      async *bytes(file) {
        let samples = 0;
        for await (const trace of readInspectArchive(file.path)) {
          samples++;
          yield* reader.named([{ trace, placeId: file.uniqueName }]);
        }
        if (samples === 0) leaveOut("Inspect logs with no samples");
      },
    };
  },
};
