import { hash } from "node:crypto";
import { canonicalJson } from "../canonical/canonical-json";

/** SHA-256 of bytes or of UTF-8 text, in hex. */
export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data);
}

/** The main entry's `digest`, on the native hash. */
export function digest(value: unknown): string {
  return sha256(canonicalJson(value));
}
