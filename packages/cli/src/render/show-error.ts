import { InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import { note } from "./progress";

export function showError(error: unknown, lead = ""): void {
  const hint = InputError.isInstance(error) ? "" : " (unexpected; PAB_DEBUG=1 shows the stack)";
  note(`pab: ${lead}${messageOf(error)}${hint}`);
  if (process.env.PAB_DEBUG) console.error(error);
}
