import type { Conversation } from "../messages/find-conversations";
import type { Transcript } from "../transcript/transcript";

/** An agent that keeps a plain list of messages, in which its tools speak under the user's role. */
export interface Harness {
  wrote(conversation: Conversation): boolean;
  read(conversation: Conversation, out: Transcript): void;
}
