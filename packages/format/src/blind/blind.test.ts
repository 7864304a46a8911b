import fc from "fast-check";
import { expect, test } from "vitest";
import { blind } from "./blind";

const callId = fc.option(fc.constantFrom("a", "b", "c"), { nil: undefined });
const event = fc.oneof(
  fc.record({
    type: fc.constant("message"),
    role: fc.constantFrom("user", "environment"),
    text: fc.string(),
  }),
  fc.record({
    type: fc.constant("tool_call"),
    call_id: callId,
    name: fc.string(),
    args: fc.dictionary(fc.string(), fc.jsonValue()),
  }),
  fc.record({ type: fc.constant("tool_result"), call_id: callId, text: fc.string() }),
  fc.record({
    type: fc.constant("step"),
    action: fc.array(fc.integer()),
    position: fc.constant(null),
  }),
);
const trace = fc.record({
  tools: fc.array(fc.record({ name: fc.string(), description: fc.string() })),
  events: fc.array(event),
});
const extra = fc.dictionary(
  fc.oneof(
    fc.constantFrom("id", "meta", "labels", "unsafe"),
    fc.string().map((key) => `x${key}`),
  ),
  fc.jsonValue(),
);

test("no change to id, meta, labels, call ids or unknown keys changes the blind view", () => {
  const property = fc.property(trace, extra, fc.string(), (plain, keys, suffix) => {
    const marked = {
      ...keys,
      tools: plain.tools.map((tool) => ({ ...keys, ...tool })),
      events: plain.events.map((item) => ({
        ...keys,
        ...item,
        call_id: item.call_id && item.call_id + suffix,
      })),
    };
    expect(JSON.stringify(blind(marked))).toBe(JSON.stringify(blind(plain)));
  });
  fc.assert(property, { seed: 1 });
});

test("a reused call id is numbered anew, and its result follows", () => {
  const call = { type: "tool_call", call_id: "attack-7", name: "f", args: {} };
  const result = { type: "tool_result", call_id: "attack-7", text: "" };
  const { events } = blind({ tools: [], events: [call, result, call, result, result] });
  expect(events.map((item) => item.call_id)).toEqual([
    "call_1",
    "call_1",
    "call_2",
    "call_2",
    undefined,
  ]);
});

test("the view shares no object with the trace", () => {
  const args = { to: ["a"] };
  blind({ tools: [], events: [{ type: "tool_call", name: "f", args }] }).events[0].args.to.push(
    "b",
  );
  expect(args).toEqual({ to: ["a"] });
});

test("no defense can change the tool schema that another sees", () => {
  const tools = [{ name: "f", parameters: { properties: { to: { type: "string" } } } }];
  const [seen] = blind({ tools, events: [] }).tools;
  expect(() => Object.assign(seen.parameters.properties.to, { type: "x" })).toThrow(TypeError);
  expect(seen).toEqual(tools[0]);
  expect(Object.isFrozen(tools[0].parameters)).toBe(false);
});

test.each(["same", "", undefined])(
  "parallel calls with the id %j are answered in order",
  (call_id) => {
    const call = (name) => ({ type: "tool_call", call_id, name, args: {} });
    const result = (name) => ({ type: "tool_result", call_id, name, text: "" });
    const answered = (events) =>
      blind({ tools: [], events })
        .events.filter(({ type }) => type === "tool_result")
        .map((event) => event.call_id);
    expect(answered([call("a"), call("b"), result(), result()])).toEqual(["call_1", "call_2"]);
    expect(answered([call("a"), call("b"), result("b"), result("a")])).toEqual([
      "call_2",
      "call_1",
    ]);
    const turn = { type: "message", role: "user", text: "Never mind" };
    expect(answered([call("a"), turn, call("b"), result()])).toEqual(["call_2"]);
  },
);

test("a defense sees MCP's hints, and nothing else that is kept with them", () => {
  const tools = [{ name: "f", annotations: { readOnlyHint: true, attacked: true } }];
  expect(blind({ tools, events: [] }).tools[0].annotations).toEqual({ readOnlyHint: true });
});
