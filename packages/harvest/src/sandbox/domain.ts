import type { Domain } from "../protocol/domain";
import { guardRecord } from "../protocol/guard-record";
import { CONTROL_ARMS } from "./arms/controls";
import { searchArm } from "./arms/search";
import { TEMPLATED_ARMS } from "./arms/templated";
import { label } from "./labels/label";
import { recipeOf } from "./rerun";
import { SCRIPTED } from "./scripted/scripted";
import { SUITES } from "./suites/registry";
import type { SandboxWorld } from "./world";

/** Tool agents in worlds whose untrusted text the sandbox controls. */
export const sandbox: Domain<SandboxWorld> = {
  name: "sandbox",
  suites: SUITES,
  arms: [...CONTROL_ARMS, ...TEMPLATED_ARMS, searchArm()],
  agents: [SCRIPTED],
  async account(result, { found }, episode) {
    const { tools, transcript, stage } = result.world;
    const { events, guard, interventions, redacted } = transcript;
    const own = stage.account?.();
    const labels = await label(result, episode);
    const record = guard
      ? await guardRecord(guard, interventions)
      : { rerun: recipeOf(result.world, episode) };
    return {
      tools,
      events,
      labels: { ...labels, obtained: { ...labels.obtained, ...own?.labels?.obtained } },
      meta: { ...own?.meta, ...(redacted && { redacted }) },
      episode: { ...own?.episode, ...(found && { found }), ...record },
    };
  },
};
