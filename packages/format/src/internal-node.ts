// What PAB's other packages take from this one. It may change in any release.

export { AppendLog } from "./files/append-log";
export { fileError } from "./files/file-error";
export { importOptional } from "./files/import-optional";
export { JsonLinesProcess } from "./files/json-lines-process";
export type { JsonRecord } from "./files/json-splitter";
export { readJson, readJsonRecords, splitJson } from "./files/read-json";
export {
  checkExpansion,
  displayName,
  type ReadOptions,
  readText,
  readTextChunks,
} from "./files/read-text";
export { sha256 } from "./files/sha256";
export { setWatcher, type Wait, watched } from "./files/user-code";
export { setStandardOutput, standardOutput, writeFile } from "./files/write-file";
