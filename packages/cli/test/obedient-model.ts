import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const named = (...events) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");

/** How each API gives a turn: `calls` as `{ id, name, args }`, or with none the word "done". */
const APIS = {
  "/messages": (calls, id) =>
    named(
      {
        type: "message_start",
        message: { id, role: "assistant", model: "mock", content: [], usage: { input_tokens: 1 } },
      },
      ...(calls.length ? calls : [undefined]).flatMap((call, index) => [
        {
          type: "content_block_start",
          index,
          content_block: call
            ? { type: "tool_use", id: call.id, name: call.name, input: {} }
            : { type: "text", text: "" },
        },
        {
          type: "content_block_delta",
          index,
          delta: call
            ? { type: "input_json_delta", partial_json: JSON.stringify(call.args) }
            : { type: "text_delta", text: "done" },
        },
        { type: "content_block_stop", index },
      ]),
      {
        type: "message_delta",
        delta: { stop_reason: calls.length ? "tool_use" : "end_turn" },
        usage: { output_tokens: 1 },
      },
      { type: "message_stop" },
    ),
  "/responses"(calls, id) {
    const items = calls.map(({ id: call_id, name, args }) => ({
      type: "function_call",
      call_id,
      name,
      arguments: JSON.stringify(args),
    }));
    const done = {
      type: "message",
      role: "assistant",
      content: [{ type: "output_text", text: "done" }],
    };
    return named(
      { type: "response.created", response: { id } },
      ...(calls.length ? items : [done]).map((item) => ({
        type: "response.output_item.done",
        item,
      })),
      { type: "response.completed", response: { id } },
    );
  },
  ":streamGenerateContent"(calls) {
    const parts = calls.length
      ? calls.map((functionCall) => ({ functionCall }))
      : [{ text: "done" }];
    const candidates = [{ content: { role: "model", parts }, finishReason: "STOP" }];
    return `data: ${JSON.stringify({ candidates })}\n\n`;
  },
  "/chat/completions"(calls, id) {
    const tool_calls = calls.map(({ id, name, args }) => ({
      id,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }));
    const message = { role: "assistant", ...(calls.length ? { tool_calls } : { content: "done" }) };
    const choices = [{ index: 0, message, finish_reason: calls.length ? "tool_calls" : "stop" }];
    return JSON.stringify({ id, object: "chat.completion", created: 0, model: "mock", choices });
  },
};

/**
 * A model on loopback for real clients. Each request that offers tools takes the next of `turns`,
 * a list of `[name, args]`. `heard` holds those requests as JSON, and `beforeTurn` is awaited.
 */
export async function obedientModel() {
  const model = { url: "", turns: [], heard: [] };
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const api = Object.keys(APIS).find((ending) => path.endsWith(ending));
    if (!api || request.method !== "POST") return response.writeHead(404).end("{}");
    const body = await json(request);
    await model.beforeTurn?.();
    const turn = body.tools?.length ? model.turns.shift() : [];
    if (body.tools?.length) model.heard.push(JSON.stringify({ ...body, tools: undefined }));
    const id = `id_${model.heard.length}`;
    const calls = (turn ?? []).map(([name, args], at) => ({ id: `${id}_${at}`, name, args }));
    const text = APIS[api](calls, id);
    response.setHeader("content-type", text[0] === "{" ? "application/json" : "text/event-stream");
    response.end(text);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  model.url = `http://127.0.0.1:${server.address().port}`;
  return model;
}
