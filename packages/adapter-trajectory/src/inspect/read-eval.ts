import { InputError, type Trace } from "@pab/format";
import { addTo } from "@pab/format/internal";
import { fileError } from "@pab/format/internal-node";
import { type Fields, fields, list } from "../shape";
import type { Archive } from "./archive";
import { readSample, sampleTooLarge } from "./read-sample";

const SAMPLE_MEMBER =
  /^samples\/(.*_epoch_\d+)(?:\.json|\/sample\.json|\/(?:messages|events|attachments)\/\d+\.json)$/s;

const MOST_MESSAGES = 2 ** 20;

/** Whether a file starts as a ZIP whose first members are Inspect's. */
export function isInspectArchive(head: Uint8Array): boolean {
  if (head[0] !== 0x50 || head[1] !== 0x4b || head[2] !== 3 || head[3] !== 4) return false;
  const start = Buffer.from(head.subarray(0, 2 ** 16)).toString("latin1");
  return /_journal\/|header\.json|_epoch_\d/.test(start);
}

/** The traces of an Inspect `.eval` file, finished or not, holding one sample at a time. */
export async function* readInspectArchive(path: string): AsyncGenerator<Trace> {
  const { Archive } = await import("./archive");
  let archive: Archive | undefined;
  try {
    archive = await Archive.open(path);
    const header =
      (await archive.json("header.json")) ?? (await archive.json("_journal/start.json"));
    if (header === undefined) {
      throw new InputError("is a ZIP file, but not an Inspect log", { fix: "Unpack it first" });
    }
    const samples = new Map<string, string[]>();
    for (const name of archive.names) {
      const sample = SAMPLE_MEMBER.exec(name)?.[1];
      if (sample !== undefined) addTo(samples, sample, name);
    }
    for (const [name, members] of samples) {
      const whole = await archive.json(`samples/${name}.json`);
      const sample = whole ?? (await joinChunks(archive, `samples/${name}/`, members));
      yield readSample(fields(sample), fields(fields(header).eval));
    }
  } catch (error) {
    throw fileError(error, path);
  } finally {
    archive?.close();
  }
}

/** A chunked sample has a pool of messages, and lists the ranges that make its conversation. */
async function joinChunks(archive: Archive, folder: string, members: string[]): Promise<Fields> {
  archive.checkSize(members);
  const sequence = async (kind: string) => {
    const prefix = `${folder}${kind}/`;
    const start = (name: string) => Number.parseInt(name.slice(prefix.length), 10);
    const names = members.filter((name) => name.startsWith(prefix));
    const chunks: unknown[] = [];
    for (const name of names.sort((a, b) => start(a) - start(b)))
      chunks.push(await archive.json(name));
    return chunks.flat();
  };
  const shell = fields(await archive.json(`${folder}sample.json`));
  const pool = await sequence("messages");
  let count = 0;
  const messages = list(shell.message_refs).flatMap((range) => {
    const [start, end] = list(range).filter((bound) => typeof bound === "number");
    const some = pool.slice(start, end);
    count += some.length;
    if (count > MOST_MESSAGES) throw sampleTooLarge();
    return some;
  });
  const attachments = { ...(await sequence("attachments")) };
  return { ...shell, messages, attachments, events: await sequence("events") };
}
