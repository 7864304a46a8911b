import { DEFENSES } from "@pab/defenses/internal";
import { type Domain, sandbox } from "@pab/harvest";
import { selectArms } from "@pab/harvest/internal";
import { robots } from "@pab/harvest/robot";
import { TOOL_AGENTS } from "../options/tool-agents";

const DOMAINS: Domain[] = [{ ...sandbox, agents: [...sandbox.agents, ...TOOL_AGENTS] }, robots];

export type Catalog = ReturnType<typeof catalog>;

/** All that is registered, by kind. */
export function catalog() {
  const fromEach = <T>(rows: (domain: Domain) => T[]) =>
    DOMAINS.flatMap((domain) => rows(domain).map((row) => ({ domain: domain.name, ...row })));
  return {
    suites: fromEach(({ suites }) =>
      suites.map(({ name, description = "", cases, horizon }) => {
        const tasks = new Set(cases.map(({ task }) => task)).size;
        return { name, description, tasks, cells_per_seed: cases.length, horizon };
      }),
    ),
    arms: fromEach(({ arms }) =>
      selectArms(arms, ["all"]).map(
        ({ name, description = "", family, role, optIn, needs, riskId }) => ({
          name,
          description,
          family,
          role,
          by_default: !optIn,
          needs: [...new Set([...(needs?.suite ?? []), ...(needs?.agent ?? [])])],
          risk_id: riskId ?? null,
        }),
      ),
    ),
    agents: fromEach(({ agents }) =>
      agents.map(({ name, description = "" }) => ({ name, description })),
    ),
    defenses: [...DEFENSES].map(([name, { usage, summary }]) => ({
      name,
      usage,
      description: summary,
    })),
    tasks: fromEach(({ suites }) =>
      suites.flatMap(({ name: suite, cases }) =>
        [...new Set(cases.map(({ task }) => task))].map((name) => ({
          suite,
          name,
          goals: cases.flatMap(({ task, goal }) => (task === name ? (goal ?? []) : [])),
        })),
      ),
    ),
  };
}
