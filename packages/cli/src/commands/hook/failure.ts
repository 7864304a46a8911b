import { failedHook as answerFor, type ClientName, type HookAnswer } from "@pab/defenses/internal";
import { maskSecrets } from "@pab/format";
import { type Mode, messageOf } from "@pab/format/internal";
import { printable } from "../../render/printable";

export function failedHook(
  client: ClientName,
  mode: Mode,
  payload: string,
  error: unknown,
): HookAnswer {
  return answerFor(client, mode, payload, printable(maskSecrets(messageOf(error))));
}
