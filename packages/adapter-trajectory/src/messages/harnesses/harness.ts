import type { Transcript } from "../../transcript/transcript";
import type { Conversation } from "../find-conversations";

/** An agent that keeps a plain list of messages, in which its tools speak under the user's role. */
export interface Harness {
  wrote(conversation: Conversation): boolean;
  read(conversation: Conversation, out: Transcript): void;
}
