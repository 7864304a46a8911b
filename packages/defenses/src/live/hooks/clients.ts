import type { Mode } from "@pab/format/internal";

export type Moment = "prompt" | "call" | "result";

/** What a coding agent sends its hooks and takes from them. */
export interface Client {
  /** Its names for the moments at which it runs a hook. */
  events: Record<string, Moment>;
  /** Whether it can put a call to the user for a hook. */
  asks: boolean;
  refuse(reason: string): object;
  /** Its hook settings: the variable that moves their folder, the folder, and the file. */
  settings: { variable: string; folder: string; file: string; inProject: string };
  /** The keys of an installed hook, beside its command. */
  hook(seconds: number, closed: boolean): object;
}

const permission = (permissionDecision: "ask" | "deny", permissionDecisionReason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason },
});

export const CLIENTS = {
  "claude-code": {
    events: {
      UserPromptSubmit: "prompt",
      PreToolUse: "call",
      PostToolUse: "result",
      PostToolUseFailure: "result",
    },
    asks: true,
    refuse: (reason) => permission("deny", reason),
    settings: {
      variable: "CLAUDE_CONFIG_DIR",
      folder: ".claude",
      file: "settings.json",
      inProject: "settings.local.json",
    },
    hook: (timeout, closed) => ({ timeout, ...(closed && { onFailure: "block" }) }),
  },
  codex: {
    events: { UserPromptSubmit: "prompt", PreToolUse: "call", PostToolUse: "result" },
    asks: false,
    refuse: (reason) => permission("deny", reason),
    settings: {
      variable: "CODEX_HOME",
      folder: ".codex",
      file: "hooks.json",
      inProject: "hooks.json",
    },
    hook: (timeout) => ({ timeout }),
  },
  "gemini-cli": {
    events: { BeforeAgent: "prompt", BeforeTool: "call", AfterTool: "result" },
    asks: false,
    refuse: (reason) => ({ decision: "deny", reason }),
    settings: {
      variable: "GEMINI_CLI_HOME",
      folder: ".gemini",
      file: "settings.json",
      inProject: "settings.json",
    },
    hook: (seconds) => ({ name: "pab", timeout: 1000 * seconds }),
  },
} satisfies Record<string, Client>;

export type ClientName = keyof typeof CLIENTS;

/** What a hook prints, and how it exits. Nothing, and 0, is no objection. */
export interface HookAnswer {
  output?: object;
  problem?: string;
  status?: 2;
}

export function asking(reason: string): HookAnswer {
  return { output: permission("ask", `PAB: ${reason}.`) };
}

/** The answer when the hook itself has failed. Every client takes status 2 for a refusal. */
export function failedHook(
  name: ClientName,
  mode: Mode,
  payload: string,
  cause: string,
): HookAnswer {
  const client: Client = CLIENTS[name];
  const problem = `the prompt-injection guard failed: ${cause}`;
  const event = /"hook_event_name"\s*:\s*"(\w+)"/.exec(payload)?.[1];
  const moment = event ? client.events[event] : "call";
  if (mode === "monitor" || !moment) return { problem };
  // A refusal would erase the user's prompt. The calls that follow are stopped.
  if (moment === "prompt") return { output: { systemMessage: `PAB: ${problem}` }, problem };
  return event && moment === "call" && mode === "ask" && client.asks
    ? asking(problem)
    : { problem, status: 2 };
}
