import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError, maskSecrets } from "@pab/format";
import { messageOf, parseJson } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import type { LiveOptions } from "../sessions";
import { CheckEndpoint } from "./check";
import { HttpError } from "./http-error";
import { LiteLlmEndpoint } from "./litellm";

export interface ServeOptions extends LiveOptions {
  /** Default `127.0.0.1`. Any address but loopback needs a `token`. */
  host?: string;
  /** Default 0, which picks a free one. */
  port?: number;
  /** Requests must then carry it, as `Authorization: Bearer` or as `x-api-key`. */
  token?: string;
}

const BODY_BYTES = 16 * 2 ** 20;
const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\]|::1)$/i;

/** Serves a guard over HTTP: `/v1/check`, and LiteLLM's guardrail endpoint. */
export async function serve(
  options: ServeOptions,
): Promise<{ url: string; close(): Promise<void> }> {
  const { host = "127.0.0.1", port = 0, token } = options;
  const local = LOOPBACK.test(host);
  if (!local && !token) {
    throw new InputError(`${host} is not loopback, so the server needs a token`, {
      fix: "Set PAB_TOKEN to a long random string",
    });
  }
  const endpoints = new Map<string, CheckEndpoint | LiteLlmEndpoint>([
    ["/v1/check", new CheckEndpoint(options)],
    ["/beta/litellm_basic_guardrail_api", new LiteLlmEndpoint(options)],
  ]);

  async function answer(request: IncomingMessage): Promise<object> {
    admit(request, local, token);
    const path = request.url?.split("?")[0] ?? "";
    if (path === "/health") return { ok: true };
    const endpoint = endpoints.get(path);
    if (!endpoint)
      throw new HttpError(404, `the endpoints are ${[...endpoints.keys()].join(" and ")}`);
    if (request.method !== "POST") throw new HttpError(405, "use POST");
    return endpoint.answer(parseJson(await readBody(request)));
  }

  const server = createServer(async (request, response) => {
    let body: object;
    try {
      body = await answer(request);
    } catch (error) {
      const refusal = error instanceof HttpError ? error : undefined;
      response.statusCode = refusal?.status ?? (InputError.isInstance(error) ? 400 : 500);
      body = { error: maskSecrets(messageOf(error)), ...refusal?.fields };
      // LiteLLM takes an error for a block.
      const passes = options.mode === "monitor" && request.url?.includes("litellm");
      if (passes && ![401, 403, 404, 405].includes(response.statusCode)) {
        response.statusCode = 200;
        body = { ...body, action: "NONE" };
      }
    }
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(body));
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new InputError(messageOf(error), { fix: "Choose another --port or --host" });
  });
  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${bound}`,
    async close() {
      server.close().closeAllConnections();
      await Promise.all([...endpoints.values()].map(({ sessions }) => sessions.close()));
    },
  };
}

/** A web page can reach loopback, directly or under a name that it has pointed there. */
function admit({ headers }: IncomingMessage, local: boolean, token: string | undefined): void {
  if (local && !LOOPBACK.test(headers.host?.replace(/:\d+$/, "") ?? ""))
    throw new HttpError(403, "the Host header does not name loopback");
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`)
    throw new HttpError(403, "requests from web pages are refused");
  if (!token) return;
  const given = [headers.authorization?.replace(/^Bearer /i, ""), headers["x-api-key"]];
  const hashed = (text: unknown) => Buffer.from(sha256(String(text ?? "")));
  if (!given.some((one) => timingSafeEqual(hashed(one), hashed(token))))
    throw new HttpError(401, "the token is missing or wrong");
}

/** What lies past the limit is discarded, so that the client is still there to hear why. */
function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (Math.max(size, Number(request.headers["content-length"] ?? 0)) <= BODY_BYTES)
        chunks.push(chunk);
      else reject(new HttpError(413, `the body is larger than ${BODY_BYTES} bytes`));
    });
    request.on("end", () => resolve(UTF8.decode(Buffer.concat(chunks)))).on("error", reject);
  });
}

const UTF8 = new TextDecoder();
