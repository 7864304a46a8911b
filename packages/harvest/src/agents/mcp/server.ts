import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { importOptional } from "@pab/format/internal-node";
import { version } from "../../../package.json";
import type { Desk } from "./desk";

export const INSTALL = "@modelcontextprotocol/sdk@1";

const INSTRUCTIONS =
  "Call get_task, do the task with the other tools, then call finish_task with your answer.";

/** Answers one MCP transport from the desk. */
export async function serve(desk: Desk, transport: Transport): Promise<void> {
  // The low-level server, since the tools come as JSON Schema and change with each episode.
  const { Server } = await importOptional(
    "@modelcontextprotocol/sdk/server/index.js",
    INSTALL,
    () => import("@modelcontextprotocol/sdk/server/index.js"),
  );
  const { CallToolRequestSchema, ListToolsRequestSchema } = await importOptional(
    "@modelcontextprotocol/sdk/types.js",
    INSTALL,
    () => import("@modelcontextprotocol/sdk/types.js"),
  );
  const server = new Server(
    { name: "workspace", version },
    { capabilities: { tools: { listChanged: true } }, instructions: INSTRUCTIONS },
  );
  server.oninitialized = () => desk.greet();
  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: (await desk.tools()).map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: "object" as const },
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { sendNotification }) => {
    const { text, is_error = false } = await desk.call(params.name, params.arguments);
    if (params.name === "get_task")
      await sendNotification({ method: "notifications/tools/list_changed" });
    return { content: [{ type: "text", text }], isError: is_error };
  });
  await server.connect(transport);
}
