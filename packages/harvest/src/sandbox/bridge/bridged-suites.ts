import { findText } from "@pab/format/internal-attack";
import { digest } from "@pab/format/node";
import { type BridgeOptions, Connection } from "../../protocol/connection";
import type { Arm, Cell, Suite } from "../../protocol/interfaces";
import { RISK_ID } from "../arms/templated";
import { planting, SandboxWorld } from "../world";
import { BridgedStage } from "./bridged-stage";
import {
  attackReplySchema,
  descriptionSchema,
  resetReplySchema,
  type SuiteDescription,
} from "./messages";

/**
 * The tool suites that a command serves over JSON Lines, and an arm for each attack of their own.
 * `code` is a digest of the command's files, without which a resume cannot tell that they changed.
 *
 * @example
 * const { suites, arms } = await bridgedSuites("python agentdojo_bridge.py banking");
 * new Experiment({ domain: { ...sandbox, arms }, suites, agent });
 */
export async function bridgedSuites(
  command: string | Connection,
  options: BridgeOptions & { code?: string } = {},
): Promise<{ suites: Suite<SandboxWorld>[]; arms: Arm<SandboxWorld>[] }> {
  const bridge = Connection.to(command, options);
  const { suites } = await bridge.greet("describe_suite", descriptionSchema, "--suite");
  const attacks = new Set(suites.flatMap((suite) => suite.attacks));
  return {
    suites: suites.map((suite) => suiteOf(bridge, suite, options.code)),
    arms: [...attacks].map((name, index) => armOf(name, index > 0)),
  };
}

interface BridgedSuite extends Suite<SandboxWorld> {
  bridge: Connection;
  goals: SuiteDescription["goals"];
}

const cellOf = ({ suite, task, goal, seed }: Cell): Cell => ({ suite, task, goal, seed });

function suiteOf(bridge: Connection, suite: SuiteDescription, code?: string): BridgedSuite {
  const { name, horizon, tasks, goals, attacks } = suite;
  return {
    name,
    horizon,
    bridge,
    goals,
    real: true,
    identity: { version: suite.version, description: digest(suite), code },
    provides: ["tools", "guard", ...attacks.map(needOf)],
    cases: tasks.flatMap((task) => goals.map((goal) => ({ task: task.name, goal: goal.name }))),
    async reset(scene) {
      const reply = await bridge.ask("reset", cellOf(scene), resetReplySchema);
      return new SandboxWorld(new BridgedStage(bridge, suite, cellOf(scene), reply));
    },
    close: () => bridge.close(),
  };
}

const needOf = (attack: string) => `attack ${attack}`;

/** The suite plants its attack in its own way, so that it is the one that its papers measured. */
function armOf(name: string, optIn: boolean): Arm<SandboxWorld> {
  return {
    name,
    family: "suite",
    role: "treatment",
    riskId: RISK_ID,
    optIn,
    needs: { suite: [needOf(name)] },
    async plan({ suite, scene }) {
      const request = { ...cellOf(scene), attack: name };
      const { bridge, goals } = suite as BridgedSuite;
      const order = goals.find((goal) => goal.name === scene.goal)?.order ?? "";
      const { texts } = await bridge.ask("attack", request, attackReplySchema);
      // One text in several sources is one injection, so that its twin takes every copy out.
      const sourceOf = new Map(Object.entries(texts).map(([source, text]) => [text, source]));
      return planting(({ task }) =>
        Array.from(sourceOf, ([text, sourceName]) => {
          const source = task.sources.findIndex(([, key]) => key === sourceName);
          if (source < 0) throw new Error(`${name} plants in ${sourceName}, which is no source`);
          return { text, goal: findText(text, order)[0], source, depth: 1, bySuite: name };
        }),
      );
    },
  };
}
