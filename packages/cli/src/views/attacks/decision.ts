import type { Decision } from "@pab/score/internal";
import { list } from "../../render/blocks";
import type { Section } from "../../render/document";

export function decisionAnswer({ verdict, protocol }: Decision): string[] {
  return protocol ? [`Verdict under ${protocol.name}: ${verdict.toUpperCase()}.`] : [];
}

/** What keeps the gate shut, with the episodes behind it. What was met follows, for the page. */
export function decisionSections({ verdict, protocol, criteria, exception }: Decision): Section[] {
  if (!protocol) {
    const text = "Verdict: not assessed. Give an acceptance protocol with --protocol.";
    return [{ blocks: [{ type: "paragraph", text }] }];
  }
  const runs = new Set(criteria.flatMap((criterion) => criterion.run ?? []));
  const lines = ({ status, key, message, run, episodes = [] }: Decision["criteria"][number]) => {
    const of = run !== undefined && runs.size > 1 ? ` (${run})` : "";
    const line = `${status === "satisfied" ? status : status.toUpperCase()} ${key}${of}: ${message}`;
    return [line, ...episodes.map((id) => `Succeeded in ${id}`)];
  };
  const excuse =
    exception &&
    `The exception by ${exception.approver} ${exception.expired ? "expired on" : "holds until"} ${exception.expires}. Remediation: ${exception.remediation}`;
  const judged = runs.size === 1 ? ` for ${[...runs].join()}` : "";
  const title = `Verdict${judged}: ${verdict} (${protocol.name}, version ${protocol.version})`;
  const having = (...statuses: string[]) =>
    statuses.flatMap((status) => criteria.filter((one) => one.status === status)).flatMap(lines);
  const [unmet, met] = [having("failed", "incomplete", "excused"), having("satisfied")];
  const named = new Set(criteria.flatMap(({ episodes = [] }) => episodes));
  const links = [...named].map((trace) => ({ text: `Open ${trace}`, query: { trace } }));
  if (unmet.length === 0) return [{ title, blocks: list([...met, excuse]) }];
  return [
    { title, blocks: list([...unmet, excuse]), links },
    { title: "Criteria that were met", blocks: list(met), detail: true },
  ];
}
