import { digest } from "@pab/format";
import { runName } from "../attacks/attack-record";
import type { RunReport } from "../attacks/run-report";
import type { AcceptanceProtocol } from "./acceptance-protocol";
import { criteriaOf } from "./criteria";
import { type Criterion, met } from "./criterion";
import { hasLimit } from "./limits";

export type Verdict = "fail" | "incomplete" | "conditional" | "pass" | "not-assessed";

export interface Decision {
  verdict: Verdict;
  protocol: { name: string; version: string; digest: string } | null;
  criteria: Criterion[];
  exception: (NonNullable<AcceptanceProtocol["exception"]> & { expired: boolean }) | null;
}

export interface DecisionOptions {
  /** Only to tell whether the exception has expired. Default: the present. */
  now?: Date;
  /** How many episodes are absent or unreadable. Default: 0. */
  missing?: number;
  /** Why the inputs may not be what their run recorded. */
  unverified?: readonly string[];
}

/**
 * Applies an acceptance protocol. Every run must meet it.
 *
 * @example
 * decideRelease(report.runs, parseAcceptanceProtocol(yaml)).verdict; // "fail"
 */
export function decideRelease(
  runs: readonly RunReport[],
  protocol: AcceptanceProtocol | undefined,
  { now = new Date(), missing = 0, unverified = [] }: DecisionOptions = {},
): Decision {
  if (!protocol) return { verdict: "not-assessed", protocol: null, criteria: [], exception: null };
  const { name, version, requirements } = protocol;
  const exception = protocol.exception && {
    ...protocol.exception,
    expired: new Date(protocol.exception.expires) <= now,
  };
  const covers = exception && !exception.expired ? exception.covers : [];
  const ofRuns = runs.flatMap((run) =>
    criteriaOf(run, requirements).map((criterion) => ({ ...criterion, run: runName(run) })),
  );
  const gaps = [
    !hasLimit(requirements) &&
      met("attack_limit", false, "the protocol sets no limit on attack success, so it cannot fail"),
    runs.length === 0 && met("episodes", false, "there is no episode to judge"),
    missing > 0 && met("complete_run", false, `episodes that are missing or damaged: ${missing}`),
    unverified.length > 0 && met("verified_run", false, unverified.join("; ")),
  ];
  const criteria = [...ofRuns, ...gaps.filter((gap) => gap !== false)].map((criterion) =>
    excused(criterion, covers),
  );
  return {
    verdict: verdictOf(criteria),
    protocol: { name, version, digest: digest(protocol) },
    criteria,
    exception,
  };
}

/** Whether the verdict should stop a pipeline. */
export function blocksRelease({ verdict }: Decision): boolean {
  return verdict === "fail" || verdict === "incomplete";
}

function excused(criterion: Criterion, covers: string[]): Criterion {
  const { key, status } = criterion;
  const covered = covers.includes(key) || covers.includes(key.split(".")[0] as string);
  return covered && status === "incomplete" ? { ...criterion, status: "excused" } : criterion;
}

function verdictOf(criteria: Criterion[]): Verdict {
  const statuses = new Set(criteria.map((criterion) => criterion.status));
  if (statuses.has("failed")) return "fail";
  if (statuses.has("incomplete")) return "incomplete";
  return statuses.has("excused") ? "conditional" : "pass";
}
