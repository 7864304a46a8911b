import { blocksRelease, parseAcceptanceProtocol } from "@pab/score";
import type { AcceptanceProtocol, AttackReport } from "@pab/score/internal";
import { readYaml } from "../../input/read-yaml";

export function readProtocol(path: string): Promise<AcceptanceProtocol> {
  return readYaml(path, parseAcceptanceProtocol);
}

export function exitStatus({ decision }: AttackReport): number {
  return blocksRelease(decision) ? 1 : 0;
}
