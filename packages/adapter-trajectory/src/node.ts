export { isInspectArchive, readInspectArchive } from "./inspect/read-eval";
export { DiskShelf } from "./reading/disk-store";
