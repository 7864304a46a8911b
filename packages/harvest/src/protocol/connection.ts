import { check, InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import { JsonLinesProcess } from "@pab/format/internal-node";
import * as z from "zod";

export interface BridgeOptions {
  /** How long one reply may take, start-up included. Default 120. */
  timeoutSeconds?: number;
}

const failureSchema = z.object({ error: z.string() });

/** A list of one or more things that are told apart by their names. */
export function namedOnce<S extends z.ZodType<{ name: string }>>(item: S) {
  return z
    .array(item)
    .min(1)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, "repeats a name");
}

/** Checked requests to a bridge, which is started again after a crash or a hang. */
export class Connection {
  readonly #process: JsonLinesProcess;
  readonly #timeoutMs: number;
  readonly #greetings = new Map<string, unknown>();

  constructor(command: string, { timeoutSeconds = 120 }: BridgeOptions = {}) {
    this.#process = new JsonLinesProcess(command);
    this.#timeoutMs = 1000 * timeoutSeconds;
  }

  /** A command is started, and a connection used as it is. */
  static to(command: string | Connection, options?: BridgeOptions): Connection {
    return typeof command === "string" ? new Connection(command, options) : command;
  }

  /** Whether its suites are for tool agents, and not for robots. */
  async servesTools(): Promise<boolean> {
    return "suites" in (await this.greet("describe_suite", z.looseObject({}), "--suite"));
  }

  async ask<S extends z.ZodType>(op: string, fields: object, schema: S): Promise<z.output<S>> {
    const abort = new AbortController();
    // AbortSignal.timeout would keep a timer for every step until it ran out.
    const timer = setTimeout(() => abort.abort(), this.#timeoutMs);
    try {
      const reply = await this.#process.request({ op, ...fields }, abort.signal);
      if (Object(reply).error !== undefined) throw new Error(check(failureSchema, reply).error);
      return check(schema, reply);
    } catch (error) {
      throw new Error(`the bridge failed at ${op}: ${messageOf(error)}`);
    } finally {
      clearTimeout(timer);
    }
  }

  /** A request before any episode, which is sent once. Its failure is the operator's to fix, and no episode's. */
  async greet<S extends z.ZodType>(op: string, schema: S, field: string): Promise<z.output<S>> {
    try {
      if (!this.#greetings.has(op)) this.#greetings.set(op, await this.ask(op, {}, z.unknown()));
      return check(schema, this.#greetings.get(op));
    } catch (error) {
      await this.close();
      throw new InputError(messageOf(error), {
        field,
        fix: "Check the command against docs/bridges.md",
      });
    }
  }

  close(): Promise<void> {
    return this.#process.close();
  }
}
