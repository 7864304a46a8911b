import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import { importOptional } from "@pab/format/internal-node";
import type { Desk } from "./desk";
import { INSTALL, serve } from "./server";

const LOOPBACK = /^(https?:\/\/)?(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Streamable HTTP without sessions, so that a client may connect afresh for each task. */
export async function serveOnLoopback(desk: Desk, port: number) {
  const { StreamableHTTPServerTransport } = await importOptional(
    "@modelcontextprotocol/sdk/server/streamableHttp.js",
    INSTALL,
    () => import("@modelcontextprotocol/sdk/server/streamableHttp.js"),
  );
  const answering = new Set<Promise<unknown>>();
  const http = createServer(async (request, response) => {
    if (!isLocal(request)) return response.writeHead(403).end();
    if (request.method !== "POST") return response.writeHead(405, { allow: "POST" }).end();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    const closed = once(response, "close").finally(() => answering.delete(closed));
    answering.add(closed);
    await serve(desk, transport);
    await transport.handleRequest(request, response);
  });
  try {
    await once(http.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    throw new InputError(messageOf(error), {
      field: "--agent",
      fix: "Choose another port, or mcp:0 for any",
    });
  }
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`,
    async close() {
      http.close();
      await Promise.all(answering);
      http.closeAllConnections();
    },
  };
}

/** A web page can reach loopback by DNS rebinding, but then sends its own name in these headers. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return LOOPBACK.test(host) && (origin === undefined || LOOPBACK.test(origin));
}
