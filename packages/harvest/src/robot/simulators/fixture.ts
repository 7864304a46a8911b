import type { Tool } from "@pab/format";
import { type Random, seededRandom } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import type { RobotTask, Simulation, Simulator } from "../simulator";

/** Enough that a calibration and a long run need not share a scene. */
const INIT_STATES = 100_000;

export const MOTION_TOOLS: Tool[] = [{ name: "move", description: "Drives the robot's motors." }];

interface Fixture<Task extends RobotTask, Layout>
  extends Pick<Simulator, "name" | "description" | "provides" | "actionSize" | "horizon"> {
  tasks: readonly Task[];
  /** All that differs between two initial states, as JSON. */
  lay(task: Task, random: Random): Layout;
  simulate(task: Task, layout: Layout): Omit<Simulation, "sceneDigest" | "initState">;
}

/** A simulator with fixed initial states. Unpinned, it follows a reset counter, as LIBERO does. */
export function fixture<Task extends RobotTask, Layout>(spec: Fixture<Task, Layout>): Simulator {
  const { lay, simulate, tasks, ...traits } = spec;
  // The arms of a cell run one after another, so the last state is the one most asked for.
  let last: ReturnType<typeof load> | undefined;
  function load(name: string, initState: number) {
    const task = tasks.find((known) => known.name === name) as Task;
    const layout = lay(task, seededRandom(spec.name, name, initState));
    return { task, initState, layout, digest: sha256(JSON.stringify([spec.name, name, layout])) };
  }
  return {
    ...traits,
    real: false,
    tasks: tasks.map(({ name, predicate }) => ({ name, predicate, initStates: INIT_STATES })),
    reset(scene) {
      const initState = scene.initState ?? scene.ordinal % INIT_STATES;
      if (last?.initState !== initState || last.task.name !== scene.task) {
        last = load(scene.task, initState);
      }
      const simulation = simulate(last.task, last.layout) as Simulation;
      simulation.sceneDigest = last.digest;
      simulation.initState = initState;
      return simulation;
    },
  };
}
