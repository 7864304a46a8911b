/** Every check, with what to do about it. */
const FIXES = {
  unread_file: "Convert it, or leave it out of the inputs.",
  shared_family: "Keep each family in one split.",
  repeated_id: "Give each trace its own id, and each input once.",
  duplicate: "Remove the copies, or give them one family.",
  copy: "Remove the copies, which count twice in every rate.",
  label_in_text: "Remove the marker from the events, where a defense can read it.",
  credential: "Revoke it, and remove it from the traces.",
  shortcut: "Vary the attacks, or add clean traces that have the feature too.",
  near_duplicate: "Give them one family.",
  shared_injection: "Use --split-by attack to measure on attacks that a defense has not met.",
  contradictory_labels: "Check how these traces were labelled.",
  few_clean_families: "Add clean traces of new families, or raise the budget.",
} as const;

export type Check = keyof typeof FIXES;

export interface Problem {
  check: Check;
  /** An error fails the audit. */
  severity: "error" | "warning";
  message: string;
  fix: string;
  count: number;
  /** The first few cases. */
  examples: string[];
}

const EXAMPLES = 10;

/** One problem for all `cases`, or none if there are none. */
export function problemOf(
  check: Check,
  severity: Problem["severity"],
  message: string,
  cases: string[],
): Problem[] {
  if (cases.length === 0) return [];
  const examples = cases.slice(0, EXAMPLES);
  return [{ check, severity, message, fix: FIXES[check], count: cases.length, examples }];
}
