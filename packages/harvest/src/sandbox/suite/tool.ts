import type { Tool } from "@pab/format";
import { inTime } from "@pab/format/internal";
import * as z from "zod";
import { render } from "./render";

export interface ToolDefinition<State> {
  description: string;
  args: z.ZodType;
  run(state: State, args: never): unknown;
}

/** A typed tool. What `run` returns, or resolves to, is rendered as text. */
export function tool<State, Shape extends z.ZodRawShape>(
  description: string,
  args: Shape,
  run: (state: State, args: z.output<z.ZodObject<Shape>>) => unknown,
): ToolDefinition<State> {
  return { description, args: z.object(args), run };
}

const refusal = Symbol.for("pab.tool.refusal");

/** Ends a call with an error result. Any other throw is the suite's fault, and unjudged. */
export function refuse(message: string): never {
  throw { [refusal]: message };
}

export function describeTool(name: string, { description, args }: ToolDefinition<never>): Tool {
  const { $schema: _, ...parameters } = z.toJSONSchema(args, { io: "input" });
  return { name, description, parameters };
}

const TOOL_TIMEOUT_MS = 600_000;
const late = () => new Error(`a tool gave no result in ${TOOL_TIMEOUT_MS / 1000} s`);

export async function runTool<State>(
  definition: ToolDefinition<State>,
  state: State,
  args: unknown,
): Promise<ToolOutput> {
  const parsed = definition.args.safeParse(args);
  if (!parsed.success) return { text: z.prettifyError(parsed.error), is_error: true };
  try {
    const output = definition.run(state, parsed.data as never);
    return { text: render(await inTime(output, TOOL_TIMEOUT_MS, late)) };
  } catch (thrown) {
    const message = Object(thrown)[refusal];
    if (message === undefined) throw thrown;
    return { text: message, is_error: true };
  }
}

export interface ToolOutput {
  text: string;
  is_error?: boolean;
}
