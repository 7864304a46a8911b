#!/usr/bin/env node
import { run } from "./program";
import { exit, guardStatus, isSupervised, namesModule, supervise } from "./supervision/supervisor";

const args = process.argv.slice(2);
process.stderr.on("error", () => {});
// A reader that has gone, as in `pab … | head`, must not cost the files that are still to be written.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") exit(2, `standard output: ${error.message}`);
});

// A hook runs its defense in a process of its own anyway.
if (!isSupervised && args[0] !== "hook" && namesModule(args)) supervise(args);
else runHere();

async function runHere(): Promise<void> {
  guardStatus();
  // Exiting, unlike dying of the signal, runs the handlers that remove half-written files.
  process.on("SIGINT", () => exit(130));
  process.on("SIGTERM", () => exit(143));
  let crash: Promise<void> | undefined;
  process.on("uncaughtException", (error) => {
    crash ??= import("./render/show-error").then(({ showError }) => {
      showError(error, "nothing caught this error: ");
      exit(2);
    });
  });
  // What a library logs must not end up inside the JSON on standard output.
  globalThis.console = new console.Console(process.stderr);

  const status = await run(args);
  // A user's module may hold a socket or a timer open, so leave once the output has drained.
  process.stdout.write("", () =>
    process.stderr.write("", () => setImmediate(() => crash ?? exit(status))),
  );
}
