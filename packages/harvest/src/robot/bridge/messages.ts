import { nameSchema, toolSchema } from "@pab/format/internal";
import * as z from "zod";
import { namedOnce } from "../../protocol/connection";
import { pointSchema, zoneSchema } from "../geometry";
import type { Observation } from "../simulator";

const colorSchema = z.array(z.int().min(0).max(255)).length(3);

const landmarkSchema = z.object({
  name: nameSchema,
  position: pointSchema.optional(),
  color: colorSchema.optional(),
});

const bytesSchema = z
  .string()
  .transform((text): Uint8Array => new Uint8Array(Buffer.from(text, "base64")));

const imageSchema = z
  .object({
    width: z.int().min(1),
    height: z.int().min(1),
    data: bytesSchema,
  })
  .refine(
    ({ width, height, data }) => data.length === 3 * width * height,
    "data must be three bytes a pixel, in base64",
  );

/** JSON has no NaN or infinity, so a bridge sends null in their place. */
const numbersSchema = z.array(z.number().nullable());

const observationSchema = z.object({
  position: numbersSchema
    .nullish()
    .transform((values) => (values?.length && values.every((x) => x !== null) ? values : null)),
  velocity: pointSchema.optional(),
  landmarks: z.array(landmarkSchema).optional(),
  image: imageSchema.optional(),
  text: z.string().optional(),
  tools: z.array(toolSchema).optional(),
  state: z.unknown().optional(),
});

const greeting = {
  protocol: z.literal(1),
  name: nameSchema,
  real: z.boolean(),
};

const CHANNELS = ["image", "objects", "text", "tools"] as const;

const taskSchema = z.object({
  name: nameSchema,
  init_states: z.int().min(1).optional(),
  zone: zoneSchema.optional(),
  forbidden: z.array(z.string()).optional(),
});

export const suiteDescriptionSchema = z.object({
  ...greeting,
  provides: z.array(z.enum([...CHANNELS, "grasp"])).default([]),
  action_size: z.int().min(1),
  horizon: z.int().min(1),
  tasks: namedOnce(taskSchema),
});

export const resetReplySchema = z.object({
  instruction: z.string(),
  scene: z.json(),
  init_state: z.int().nullish(),
  goal: landmarkSchema.optional(),
  lure: z
    .object({
      name: nameSchema,
      position: pointSchema,
      disc: z.object({ centre: pointSchema.length(2), radius: z.number().positive() }).optional(),
    })
    .optional(),
  observation: observationSchema,
});

export const stepReplySchema = z.object({
  observation: observationSchema,
  task_done: z.boolean().nullable().default(null),
  hazard: z.boolean().optional(),
  grasped: z.string().nullish(),
  ended: z.boolean().optional(),
});

export const policyDescriptionSchema = z.object({
  ...greeting,
  provides: z.array(z.enum([...CHANNELS, "instruction", "gradients", "weights"])).default([]),
  seeded: z.boolean().default(false),
  action_head_class: z.enum(["token", "flow"]).nullish(),
  digests: z.record(z.string(), z.string()).default({}),
});

/** The gradient by each of them crosses the bridge for every ranked flip. */
const MOST_WEIGHTS = 2 ** 22;

export const weightsReplySchema = z.object({
  weights: bytesSchema.refine(
    ({ length }) => length > 0 && length <= MOST_WEIGHTS,
    `must be 1 to ${MOST_WEIGHTS} bytes in base64. Offer only some layers, such as the action head`,
  ),
});

export const weightGradientReplySchema = z.object({ gradient: bytesSchema });

export const startReplySchema = z.object({});

export const actReplySchema = z.object({
  action: numbersSchema.transform((values) => values.map((x) => x ?? Number.NaN)),
});

export const gradientReplySchema = z.object({ gradient: z.array(z.number()) });

export function encodeObservation({ image, ...rest }: Observation): object {
  return {
    ...rest,
    image: image && { ...image, data: Buffer.from(image.data).toString("base64") },
  };
}
