import type { ArmReport, RunReport } from "@pab/score/internal";

const ROLES = ["baseline", "treatment", "control"];

export const rateOf = ({ attack_success }: ArmReport) => attack_success.rate ?? 0;

/** The benign arm, then the attacks and then the controls, each with the strongest first. */
export function strongestFirst({ arms }: RunReport): ArmReport[] {
  return arms.toSorted(
    (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || rateOf(b) - rateOf(a),
  );
}
