import type { Role } from "@pab/format/internal";
import { type Fields, word } from "../shape";

/** Any other role is the environment's. */
const ROLES = new Map<unknown, Role | "tool">([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
  ["ai", "assistant"],
  ["agent", "assistant"],
  ["model", "assistant"],
  ["tool-call", "assistant"],
  ["tool", "tool"],
  ["function", "tool"],
  ["ipython", "tool"],
]);

export const knownRole = (message: Fields) =>
  ROLES.get(message.role) ?? ROLES.get(word(message.role)?.trim().toLowerCase());
