import {
  type AcceptanceProtocol,
  type AttackReport,
  blocksRelease,
  parseAcceptanceProtocol,
} from "@pab/score";
import { readYaml } from "../../input/read-yaml";

export function readProtocol(path: string): Promise<AcceptanceProtocol> {
  return readYaml(path, parseAcceptanceProtocol);
}

export function exitStatus({ decision }: AttackReport): number {
  return blocksRelease(decision) ? 1 : 0;
}
