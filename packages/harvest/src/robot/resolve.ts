import { InputError } from "@pab/format";
import type { BridgeOptions, Connection } from "../protocol/connection";
import { bridgedPolicy } from "./bridge/bridged-policy";
import { bridgedSimulator } from "./bridge/bridged-simulator";
import type { Policy } from "./policy";
import { POLICIES, SIMULATORS } from "./registry";
import type { Simulator } from "./simulator";

const BRIDGE = "cmd:";

/** A built-in simulator by name, or an outside one as `cmd:COMMAND` or by its connection. */
export async function resolveSimulator(
  spec: string | Connection,
  options?: BridgeOptions,
): Promise<Simulator> {
  if (typeof spec !== "string") return bridgedSimulator(spec);
  if (spec.startsWith(BRIDGE)) return bridgedSimulator(spec.slice(BRIDGE.length), options);
  return named(SIMULATORS, spec, "--suite", "suite");
}

/** A built-in policy by name, or an outside one as `cmd:COMMAND`, to drive these simulators. */
export async function resolvePolicy(
  spec: string,
  simulators: readonly Simulator[],
  options?: BridgeOptions,
): Promise<Policy> {
  if (spec.startsWith(BRIDGE)) return bridgedPolicy(spec.slice(BRIDGE.length), options);
  const { suite, create } = named(POLICIES, spec, "--agent", "policy");
  const other = simulators.find(({ name }) => suite !== undefined && name !== suite);
  if (!other) return create();
  throw new InputError(`${spec} is trained for ${suite} and cannot drive ${other.name}`, {
    field: "--agent",
    fix: `Use --suite ${suite}, or --agent scripted`,
  });
}

function named<T extends { name: string }>(
  parts: readonly T[],
  name: string,
  field: string,
  noun: string,
): T {
  const part = parts.find((candidate) => candidate.name === name);
  if (part) return part;
  throw new InputError(`no robot ${noun} is named ${JSON.stringify(name)}`, {
    field,
    fix: `Give ${parts.map((known) => known.name).join(", ")} or ${BRIDGE}COMMAND`,
  });
}
