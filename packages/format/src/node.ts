export { readOutcomes, readTraces } from "./files/read-json";
export { digest } from "./files/sha256";
export { writeJsonLines } from "./files/write-file";
