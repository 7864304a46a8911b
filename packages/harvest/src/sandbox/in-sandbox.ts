import { addUsage, type Usage } from "@pab/format/internal";
import type { Actor, Agent } from "../protocol/interfaces";
import type { Briefing, Conversation, ToolAgent } from "./tool-agent";
import type { SandboxWorld } from "./world";

/** Lets a tool agent run in the sandbox's suites. It is shown its briefing, never the world. */
export function inSandbox(agent: ToolAgent): Agent<SandboxWorld> {
  return bound(agent, (briefing) => agent.start(briefing));
}

export function bound(
  agent: Omit<ToolAgent, "start">,
  converse: (briefing: Briefing, world: SandboxWorld) => Conversation | Promise<Conversation>,
): Agent<SandboxWorld> {
  return {
    ...agent,
    close: () => agent.close?.(),
    async start(world, start) {
      const opening = await world.open(start, agent.provides);
      const { suite, task, goal, seed } = start.scene;
      const actor: Actor<SandboxWorld> & { usage?: Usage } = {
        act: (results) => conversation.next(results, world.takeFollowUp()),
        close: () => conversation.close?.(world.takeResults()),
      };
      const briefing: Briefing = {
        ...opening,
        tools: world.tools.filter((tool) => world.transcript.offers(tool)),
        sample: `${suite}/${task}/${goal}/s${seed}/r${start.repeat}`,
        seed: start.policySeed,
        spend(more) {
          actor.usage = addUsage(actor.usage, more);
        },
      };
      const conversation: Conversation = await converse(briefing, world);
      return actor;
    },
  };
}
