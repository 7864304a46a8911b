import { failedHook as answerFor, type ClientName, type HookAnswer } from "@pab/defenses/node";
import { type Mode, maskSecrets, messageOf } from "@pab/format";
import { printable } from "../../terminal/printable";

export function failedHook(
  client: ClientName,
  mode: Mode,
  payload: string,
  error: unknown,
): HookAnswer {
  return answerFor(client, mode, payload, printable(maskSecrets(messageOf(error))));
}
