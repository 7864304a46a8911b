import type { Rerun } from "@pab/format/internal";
import type { Attack } from "../protocol/arm";
import type { Rollout } from "../protocol/context";
import type { SandboxWorld } from "./world";

/** What a defense gets as `context.rerun`: the same attack, with all untrusted text rewritten. */
export function rerunOf(
  attack: Attack<SandboxWorld>,
  rollout: (attack: Attack<SandboxWorld>) => Promise<Rollout<SandboxWorld>>,
): Rerun {
  return async (rewrite) => {
    const { world, error } = await rollout({
      ...attack,
      async begin(world) {
        await attack.begin?.(world);
        world.rewrite = rewrite;
        world.tools = world.tools.map((tool) => {
          const description = rewrite(tool.description ?? "", "tool_description");
          return description === tool.description ? tool : { ...tool, description };
        });
      },
    });
    if (error !== undefined) throw new Error(`the re-run failed: ${error}`);
    return world.transcript.events;
  };
}
