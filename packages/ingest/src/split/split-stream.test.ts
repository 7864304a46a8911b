import { TraceBuilder } from "@pab/format";
import { expect, it } from "vitest";
import { clean, times } from "../../test/samples";
import { withSplits } from "./split-stream";

it("passes a log on as it came, also behind traces that wait for their splits", async () => {
  const log = new TraceBuilder("log").user("Hello").build();
  Object.assign(log, { labels: undefined, tools: [{ name: "search" }] });
  async function* source() {
    yield* [...times(4, (n) => clean(`clean/${n}`)), log];
  }
  const traces = [];
  for await (const trace of withSplits(source())) traces.push(trace);
  expect(traces.map(({ meta }) => meta.split !== undefined)).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
  expect(traces.at(-1)).toBe(log);
  expect(traces[0].tools).not.toBe(traces[1].tools);
});
