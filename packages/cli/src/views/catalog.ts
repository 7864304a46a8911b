import { addTo } from "@pab/format/internal";
import type { Catalog } from "../input/catalog";
import { table } from "../render/blocks";
import type { ReportDocument, Section, TableCell } from "../render/document";

export function catalogDocument({
  suites,
  arms,
  agents,
  defenses,
  tasks,
}: Partial<Catalog>): ReportDocument {
  return {
    title: "Registered",
    answer: "--suite, --agent and --defense also take the path of a module of your own.",
    sections: [
      section(
        "Suites (--suite)",
        ["Name", "Domain", "Tasks", "What it is"],
        suites?.map((suite) => [suite.name, suite.domain, suite.tasks, suite.description]),
      ),
      section(
        "Arms (--attacks takes a name or a family; * runs only when named)",
        ["Domain", "Family", "Role", "Arms"],
        arms && armRows(arms),
      ),
      section(
        "Agents (--agent)",
        ["Name", "Domain", "What it is"],
        agents?.map((agent) => [agent.name, agent.domain, agent.description]),
      ),
      section(
        "Defenses (--defense)",
        ["Name", "What it is"],
        defenses?.map((defense) => [defense.usage, defense.description]),
      ),
      section(
        "Tasks (--tasks)",
        ["Name", "Attackers' goals"],
        tasks?.map((task) => [`${task.suite}/${task.name}`, task.goals.join(", ")]),
      ),
    ].flat(),
  };
}

function section(title: string, columns: string[], rows: TableCell[][] | undefined): Section[] {
  if (!rows) return [];
  return [{ title, blocks: table(columns, rows) }];
}

/** One row for each family. */
function armRows(arms: Catalog["arms"]): TableCell[][] {
  const rows = new Map<string, string[]>();
  for (const { domain, family, role, name, by_default } of arms) {
    const key = `${domain}/${family}/${role}`;
    addTo(rows, key, by_default ? name : `${name}*`);
  }
  return [...rows].map(([key, names]) => [...key.split("/"), names.join(", ")]);
}
