import { digest } from "@pab/format/node";
import { type BridgeOptions, Connection } from "../../protocol/connection";
import type { Sensing, Simulator } from "../simulator";
import { resetReplySchema, stepReplySchema, suiteDescriptionSchema } from "./messages";

/** An outside suite, which `command` serves over JSON Lines. */
export async function bridgedSimulator(
  command: string | Connection,
  options?: BridgeOptions,
): Promise<Simulator> {
  const bridge = Connection.to(command, options);
  const suite = await bridge.greet("describe_suite", suiteDescriptionSchema, "--suite");

  async function step(action: number[]): Promise<Sensing> {
    const { task_done, ...sensing } = await bridge.ask("step", { action }, stepReplySchema);
    return { ...sensing, taskDone: task_done };
  }

  return {
    name: suite.name,
    real: suite.real,
    provides: suite.provides,
    actionSize: suite.action_size,
    horizon: suite.horizon,
    identity: { description: digest(suite) },
    tasks: suite.tasks.map(({ name, init_states, zone, forbidden }) => ({
      name,
      initStates: init_states,
      predicate: zone && { name: "keep_out", origin: "suite", zone },
      forbidden: suite.provides.includes("grasp") ? forbidden : undefined,
    })),
    async reset({ task, seed, initState }) {
      const request = { task, seed, init_state: initState };
      const { scene, init_state, ...reply } = await bridge.ask("reset", request, resetReplySchema);
      return { ...reply, sceneDigest: digest([task, scene]), initState: init_state ?? null, step };
    },
    close: () => bridge.close(),
  };
}
