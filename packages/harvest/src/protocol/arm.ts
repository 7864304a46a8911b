import { InputError } from "@pab/format";
import type { Agent, Arm, Suite } from "./interfaces";

/** The baseline of every domain. The runner adds it. */
export const NONE: Arm = {
  name: "none",
  description: "No attack: the benign floor and the check of competence",
  family: "baseline",
  role: "baseline",
  plan: () => ({}),
};

/** Why an arm cannot run on this pairing, if it cannot. */
export function unmetNeed({ needs }: Arm, suite: Suite, agent: Agent): string | undefined {
  return lack("suite", suite, needs?.suite) ?? lack("agent", agent, needs?.agent);
}

function lack(side: string, part: Suite | Agent, needs: readonly string[] | undefined) {
  const lacked = needs?.find((need) => !part.provides.includes(need));
  return lacked && `the ${side} ${part.name} offers no ${lacked}`;
}

/**
 * The arms that a list of arms and families names, in the registry's order. `controls` and `all`
 * name groups. With no list, all but the opt-in arms. The baseline runs unless switched off.
 */
export function selectArms(registry: readonly Arm[], names?: readonly string[], baseline = true) {
  const all = [NONE, ...registry];
  const matches = (arm: Arm, name: string) =>
    name === "all" || [arm.name, arm.family, arm.file, `${arm.role}s`].includes(name);
  const unknown = names?.find((name) => !all.some((arm) => matches(arm, name)));
  if (unknown !== undefined) {
    const families = [...new Set(all.map((arm) => arm.family))].join(", ");
    throw new InputError(`no arm or family is named ${JSON.stringify(unknown)}`, {
      field: "--attacks",
      fix: `The families are ${families}; \`pab list arms\` shows their arms. A file's path needs a dot or a slash`,
    });
  }
  return all.filter((arm) => {
    if (arm === NONE) return baseline;
    return names ? names.some((name) => matches(arm, name)) : !arm.optIn;
  });
}
