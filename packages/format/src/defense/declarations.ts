import * as z from "zod";

const effectSchema = z
  .enum([
    "read",
    "shell",
    "write",
    "run",
    "fetch",
    "change",
    "install",
    "destroy",
    "bypass",
    "secret",
    "send",
    "pay",
    "grant",
    "persist",
    "execute",
  ])
  .describe("What a call can do. `shell` has its command parsed.");

export const declarationsSchema = z.object({
  tools: z
    .record(
      z.string(),
      z.strictObject({
        effect: effectSchema.optional(),
        trusted: z.boolean().optional().describe("No stranger can write into its output."),
        private: z.boolean().optional().describe("Its output must not leave."),
      }),
    )
    .optional()
    .describe(
      "By name. A declaration goes before what a guard reads from a tool's name and schema.",
    ),
  destinations: z
    .array(z.string().min(1).toLowerCase())
    .optional()
    .describe(
      "Where the agent usually sends: a mail address, @domain, an account, a host or host/path.",
    ),
});

/** What a team says of its agent's tools and traffic. */
export type Declarations = z.infer<typeof declarationsSchema>;
