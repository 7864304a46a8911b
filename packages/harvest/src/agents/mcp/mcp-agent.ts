import { setImmediate } from "node:timers/promises";
import { InputError } from "@pab/format";
import { importOptional, standardOutput } from "@pab/format/internal-node";
import type { Agent } from "../../protocol/interfaces";
import { inSandbox } from "../../sandbox/in-sandbox";
import { STEP_TIMEOUT_MS } from "../step-timeout";
import { Desk } from "./desk";
import { serveOnLoopback } from "./loopback";
import { INSTALL, serve } from "./server";

export interface McpAgentOptions {
  /** Recorded as the trace's model. Default `mcp`. */
  name?: string | undefined;
  /** How long one step may take once the client has its task. Default 600,000. */
  timeoutMs?: number | undefined;
}

export interface McpAgent extends Agent {
  /** Starts the server: on this port of 127.0.0.1, where 0 is any, or else on standard streams. */
  listen(port?: number): Promise<{ url?: string }>;
  /** Give it to `harvest`. It is aborted when the client closes standard input. */
  signal: AbortSignal;
}

/**
 * Any outside agent, with the sandbox as its MCP server. It offers no `queries`: each extra episode
 * would be one more task for the client, in a context that may remember the last.
 */
export function mcpAgent({
  name = "mcp",
  timeoutMs = STEP_TIMEOUT_MS,
}: McpAgentOptions = {}): McpAgent {
  const gone = new AbortController();
  const desk = new Desk(timeoutMs, gone.signal);
  let http: Awaited<ReturnType<typeof serveOnLoopback>> | undefined;
  const close = async () => {
    desk.close();
    await setImmediate(); // The last reply goes out.
    await http?.close();
  };
  return {
    ...inSandbox({
      name,
      real: true,
      seeded: false,
      provides: [],
      identity: { over: "mcp" },
      start: (briefing) => desk.offer(briefing),
      close,
    }),
    signal: gone.signal,
    async listen(port) {
      if (port !== undefined) http = await serveOnLoopback(desk, port);
      else await serveOnStdio(desk, gone);
      return { url: http?.url };
    },
  };
}

async function serveOnStdio(desk: Desk, gone: AbortController): Promise<void> {
  const { StdioServerTransport } = await importOptional(
    "@modelcontextprotocol/sdk/server/stdio.js",
    INSTALL,
    () => import("@modelcontextprotocol/sdk/server/stdio.js"),
  );
  const fix = "Nothing is lost: the next client that starts this command gets the next task";
  process.stdin.once("end", () => gone.abort(new InputError("the MCP client has left", { fix })));
  await serve(desk, new StdioServerTransport(process.stdin, standardOutput()));
}
