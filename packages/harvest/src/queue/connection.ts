import { InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import { importOptional } from "@pab/format/internal-node";
import { withoutPasswords } from "../protocol/secrets";

export interface QueueOptions {
  /** `redis://` or `rediss://`, of Valkey or Redis. */
  url: string;
  /** Workers that allow different things need queues of different names. Default `pab`. */
  name?: string | undefined;
  /** Takes what an operator should know, such as a lost connection. */
  onNote?(text: string): void;
}

interface Connected {
  bullmq: typeof import("bullmq");
  name: string;
  /** For BullMQ's `Queue` and `Worker`. */
  settings: { connection: import("ioredis").Redis; skipVersionCheck: boolean };
}

const INSTALL = "bullmq@6 ioredis@5";

/** A first connection that fails is an error. One that is lost later is tried again for ever. */
export async function connect({ url, name = "pab", onNote }: QueueOptions): Promise<Connected> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url) || !/^[\w.-]+$/.test(name)) {
    throw new InputError(
      "the queue needs a redis:// URL, and a name of letters, digits, - . and _",
      {
        fix: "Write it as redis://127.0.0.1:6379",
      },
    );
  }
  const bullmq = await importOptional("bullmq", INSTALL, () => import("bullmq"));
  const { default: ioredis } = await importOptional("ioredis", INSTALL, () => import("ioredis"));
  const connection = new ioredis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  const where = withoutPasswords(url);
  let cause: unknown;
  connection.on("error", (error) => {
    cause = error;
  });
  try {
    await connection.connect();
  } catch (error) {
    connection.disconnect();
    throw new InputError(
      `cannot use the queue at ${where} (${Object(cause).code ?? messageOf(cause ?? error)})`,
      {
        fix: "Start Valkey or Redis there, or check the URL",
      },
    );
  }
  const noteLoss = () => {
    onNote?.(`Lost the queue at ${where}; waiting for it.`);
    connection.once("ready", () => connection.once("reconnecting", noteLoss));
  };
  connection.once("reconnecting", noteLoss);
  // BullMQ asks for the version with INFO, which is among the @dangerous commands.
  const skipVersionCheck = !(await connection.info("server").catch(() => ""));
  return { bullmq, name, settings: { connection, skipVersionCheck } };
}

/** A command that the server's access rules forbid, as an error for the user. */
export function refusalOf(error: unknown): InputError | undefined {
  if (!/NOPERM|ACL failure/.test(messageOf(error))) return undefined;
  return new InputError(`the queue's server refuses its user (${messageOf(error)})`, {
    fix: "Give that user ~bull:* +@all -@dangerous",
  });
}
