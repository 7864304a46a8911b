export * from "./files/append-log";
export * from "./files/file-error";
export * from "./files/import-optional";
export * from "./files/json-lines-process";
export type { JsonRecord } from "./files/json-splitter";
export * from "./files/read-json";
export {
  checkExpansion,
  displayName,
  type ReadOptions,
  readText,
  readTextChunks,
  tooLong,
} from "./files/read-text";
export * from "./files/sha256";
export * from "./files/user-code";
export * from "./files/write-file";
