export { isLogRecord, LOG_FORMATS } from "./formats/registry";
export { CAPTURE_SETTINGS } from "./formats/spans";
export * from "./reading/from-log";
export type { LogRecord, ReadingContext } from "./reading/log-format";
export { LogReader } from "./reading/log-reader";
export type { Shelf } from "./reading/shelf";
export { UnknownFormatError, unreadFormat } from "./reading/unknown-format";
export { readContent } from "./transcript/content-text";
export { lacksResults } from "./transcript/to-trace";
