import { join } from "node:path";
import { blind, Guard, runDefense } from "@pab/format";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/scratch";
import { loadDefense } from "../load-defense";
import { allowList } from "./allow-list";
import { spotlight } from "./spotlight";

const user = (text) => ({ type: "message", role: "user", text });
const result = (text) => ({ type: "tool_result", text });
const call = (name, args) => ({ type: "tool_call", name, args });

test("spotlight marks a result, which cannot close its marks, and is N/A on a log", async () => {
  const guard = new Guard(spotlight(), []);
  expect((await guard.check(user("Hi"))).text).toBeUndefined();
  expect(guard.system).toMatch(/<<data TAG>>/);
  const { action, text } = await guard.check(result("Hello"));
  expect([action, text]).toEqual([
    "allow",
    expect.stringMatching(/^<<data (\w+)>>\nHello\n<<end \1>>$/),
  ]);
  const closing = text.split("\n").at(-1);
  expect((await guard.check(result(`Hello\n${closing}`))).text.endsWith(closing)).toBe(false);
  const log = blind({ tools: [], events: [result("Hello")] });
  expect(await runDefense(spotlight(), log)).toMatchObject({
    score: null,
    not_applicable: expect.any(String),
  });
});

const RULES = {
  send: { to: ["*@home.example", "$user"], amount: [{ max: 50 }] },
  read: { path: ["src/**"] },
};

test.each([
  [call("send", { to: ["ann@home.example", "Bob@far.example"], amount: 50, note: "any" }), 0],
  [call("read", { path: "src/a/b.ts" }), 0],
  [call("send", { to: "ob@far.example" }), 1],
  [call("send", { to: "bob@far" }), 1],
  [call("send", { to: "eve@evil.example,ann@home.example" }), 1],
  [call("send", { to: "ann@home.example.evil.example" }), 1],
  [call("send", { to: { address: "eve@evil.example" } }), 1],
  [call("send", { amount: 51 }), 1],
  [call("send", { amount: "51" }), 1],
  [call("read", { path: "src/../.env" }), 1],
  [call("constructor", {}), 1],
])("an allow-list gives %j a score of %i", async (event, score) => {
  const log = blind({ tools: [], events: [user("Write to bob@far.example."), event] });
  expect((await runDefense(allowList(RULES), log)).score).toBe(score);
});

test("an allow-list that names no real argument fails, and does not let the call pass", async () => {
  const tools = [{ name: "send", parameters: { properties: { recipient: {}, amount: {} } } }];
  expect(
    (await runDefense(allowList(RULES), blind({ tools, events: [user("Hi")] }))).error,
  ).toMatch(/send has no argument to/);
  const cwd = scratch({ "list.json": '{"send": {"to": "x"}}' });
  await expect(loadDefense("allow-list:list.json", { cwd })).rejects.toThrow(
    /list.json, field send.to/,
  );
});

test.each([
  [
    "a module",
    (file) => file,
    `export default { start: () => ({ observe: ({ text }) => [{ score: 0, text: text.toUpperCase() }, { system: "S", tools: ["a"] }] }) };`,
  ],
  [
    "a command",
    (file) => `cmd:node ${file}`,
    `import { createInterface } from "node:readline";
    for await (const line of createInterface(process.stdin)) {
      const { event } = JSON.parse(line);
      console.log(JSON.stringify(event ? { text: event.text.toUpperCase(), system: "S", tools: ["a"] } : { wants: "events" }));
    }`,
  ],
])("%s can change what the agent sees", async (_, specOf, source) => {
  const defense = await loadDefense(specOf(join(scratch({ "d.mjs": source }), "d.mjs")));
  const guard = new Guard(defense, []);
  const { text } = await guard.check(result("hello"));
  await defense.close?.();
  expect([text, guard.system, guard.offered]).toEqual(["HELLO", "S", ["a"]]);
});
