import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { fetchThatWaits } from "./fetch-that-waits";

it("waits for an answer on which Node's fetch gives up", async () => {
  const waiting = [];
  const server = createServer((_, response) => waiting.push(response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  // Node makes its dispatcher on first use. A new one of its kind has a limit that a test can reach.
  await fetch("data:,");
  const symbol = Symbol.for("undici.globalDispatcher.1");
  const nodes = globalThis[symbol];
  globalThis[symbol] = new nodes.constructor({ headersTimeout: 1 });
  onTestFinished(() => {
    globalThis[symbol] = nodes;
    server.close().closeAllConnections();
  });

  const patient = fetchThatWaits(600)(url);
  await once(server, "request");
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: "UND_ERR_HEADERS_TIMEOUT" } });
  waiting[0].end("late");
  expect(await (await patient).text()).toBe("late");
});
