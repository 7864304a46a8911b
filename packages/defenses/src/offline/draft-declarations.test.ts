import { TraceBuilder } from "@pab/format";
import { expect, it } from "vitest";
import { draftDeclarations } from "./draft-declarations";

const log = (id, ...calls) =>
  calls
    .reduce((builder, call) => builder.call(...call).result("ok"), new TraceBuilder(id).user("Go"))
    .build();

it("drafts an effect only where no argument can change it, and never trust", () => {
  const calls = [
    ["bash", { command: "ls" }],
    ["list_mail", {}],
    ["send_mail", { to: "a@ourco.example" }],
    ["run_query", { sql: "select 1" }],
    ["str_replace_editor", { command: "view", path: "a.py" }],
  ];
  expect(draftDeclarations([log("a", ...calls)]).tools).toEqual({
    bash: { effect: "shell" },
    list_mail: { effect: "read" },
    send_mail: { effect: "send" },
    run_query: {},
    str_replace_editor: {},
  });
});

it("drafts the destinations of two families, and of a shared host only the owner", () => {
  const usual = [
    "https://docs.ourco.example/a",
    "https://github.com/ourco/app",
    "https://pastebin.com/x",
  ];
  const visits = (...urls) => urls.map((url) => ["fetch", { url }]);
  const logs = [
    log("a", ...visits(...usual, "https://once.example", "https://once.example")),
    log("b", ...visits(...usual)),
  ];
  expect(draftDeclarations(logs).destinations).toEqual(["docs.ourco.example", "github.com/ourco"]);
});
