// What PAB's other packages take from this one. It may change in any release.

export { isLogRecord, LOG_FORMATS } from "./formats/registry";
export { CAPTURE_SETTINGS } from "./formats/spans";
export { unreadFormat } from "./reading/unknown-format";
export { fields } from "./shape";
export { joined, readContent } from "./transcript/content-text";
export { lacksResults } from "./transcript/to-trace";
