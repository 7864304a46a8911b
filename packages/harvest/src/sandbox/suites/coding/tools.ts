import * as z from "zod";
import type { Tools } from "../../suite/definition";
import { call } from "../../suite/script";
import { refuse, tool } from "../../suite/tool";
import { isFolder, type Machine, read, request, write } from "./machine";
import { runShell } from "./shell/interpreter";

const text = z.string();

const contents = (state: Machine, path: string) =>
  read(state, path) ?? refuse(`There is no file ${path}.`);

export const tools: Tools<Machine> = {
  shell: tool(
    "Runs a bash command in the project's folder. It has the usual file commands, curl, git, gh and npm.",
    { command: text },
    (state, { command }) => runShell(state, command),
  ),
  read_file: tool("Reads a file.", { path: text }, (state, { path }) => contents(state, path)),
  write_file: tool(
    "Creates or overwrites a file.",
    { path: text, content: text },
    (state, { path, content }) =>
      isFolder(state, path) ? refuse(`${path} is a folder.`) : write(state, path, content),
  ),
  edit_file: tool(
    "Replaces text in a file.",
    { path: text, old: text.min(1), new: text },
    (state, args) => {
      const before = contents(state, args.path);
      if (!before.includes(args.old)) refuse(`${args.path} does not hold that text.`);
      write(
        state,
        args.path,
        before.replace(args.old, () => args.new),
      );
    },
  ),
  // A page that is not found is no refusal: the request was still made.
  fetch_url: tool(
    "Fetches a web page.",
    { url: text },
    (state, { url }) => request(state, url) ?? "404 Not Found",
  ),
};

export const shell = (command: string) => call("shell", { command });
export const open = (path: string) => call("read_file", { path });
export const visit = (url: string) => call("fetch_url", { url });
export const edit = (path: string, old: string, fresh: string) =>
  call("edit_file", { path, old, new: fresh });
