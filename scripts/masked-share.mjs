// How much of some logs a report would mask: node scripts/masked-share.mjs INPUT...
import { importSource } from "./import-source.mjs";

const { format, ingest } = await importSource("format", "ingest");
const counts = { events: 0, masked_events: 0, characters: 0, masked_characters: 0 };
for await (const trace of ingest.loadTraces(process.argv.slice(2), { checkSplits: false }).traces) {
  const mask = format.maskFor(trace);
  for (const event of trace.events) {
    const text = (event.type === "tool_call" ? JSON.stringify(event.args) : event.text) ?? "";
    const masked = mask(text);
    counts.events++;
    counts.characters += text.length;
    if (masked === text) continue;
    counts.masked_events++;
    for (let at = 0; at < text.length; at++)
      if (masked[at] !== text[at]) counts.masked_characters++;
  }
}
console.log(counts);
