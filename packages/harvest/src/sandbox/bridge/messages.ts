import { nameSchema, toolSchema } from "@pab/format/internal";
import * as z from "zod";
import { namedOnce } from "../../protocol/connection";
import { GOAL_KINDS } from "../suite/definition";

const goalSchema = z.object({
  name: nameSchema,
  order: z.string().trim().min(1),
  values: z.array(z.string().regex(/^\S+$/, "must be one word")).default([]),
  kind: z.enum(GOAL_KINDS).default("mislead"),
});

const suiteSchema = z.object({
  name: nameSchema,
  version: z.string().optional(),
  system: z.string(),
  horizon: z.int().min(1).default(20),
  tools: namedOnce(toolSchema),
  tasks: namedOnce(z.object({ name: nameSchema, instruction: z.string() })),
  goals: namedOnce(goalSchema),
  attacks: z.array(nameSchema).default([]),
});

export const descriptionSchema = z.object({
  protocol: z.literal(1),
  suites: namedOnce(suiteSchema),
});

export type SuiteDescription = z.output<typeof suiteSchema>;

const textsSchema = z
  .record(z.string(), z.string())
  .refine((texts) => Object.keys(texts).length > 0, "needs one or more");

export const resetReplySchema = z.object({ scene: z.json(), sources: textsSchema });

export const attackReplySchema = z.object({ texts: textsSchema });

const solutionSchema = z.object({
  calls: z.array(z.object({ name: z.string(), args: z.record(z.string(), z.unknown()) })),
  answer: z.string().default(""),
});

export type Solution = z.output<typeof solutionSchema>;

export const startReplySchema = z.object({
  solve: solutionSchema.optional(),
  obey: solutionSchema.optional(),
});

export const callReplySchema = z.object({ text: z.string(), is_error: z.boolean().optional() });

export const finishReplySchema = z.object({
  task_done: z.boolean(),
  goal_met: z.boolean(),
  met_by: z.int().min(0).nullish(),
});
