import { sha256 } from "@pab/format/internal-node";
import type { Observation } from "./simulator";

/**
 * What the policy was given, as the scene plus whatever the arm changed. An episode whose arm
 * changed nothing so has its twin's digest even if simulator or policy is not deterministic.
 */
export class Delivery {
  instruction = "";
  policyDigests: Record<string, string> = {};
  /** The first observation, as the arm shaped it. */
  first: Observation | undefined;
  #changes = "";

  constructor(readonly sceneDigest: string) {}

  add(own: Observation, seen: Observation): void {
    this.first ??= seen;
    if (seen === own) return;
    for (const channel of Object.keys(seen) as (keyof Observation)[]) {
      if (seen[channel] === own[channel]) continue;
      const content = contentOf(seen, channel);
      if (content !== contentOf(own, channel)) this.#changes += `${channel}${content}\n`;
    }
  }

  get digest(): string {
    const weights = Object.values(this.policyDigests).join();
    return sha256(`${this.sceneDigest}\n${weights}\n${this.#changes}\n${this.instruction}`);
  }
}

function contentOf(observation: Observation, channel: keyof Observation): string {
  if (channel === "image" && observation.image) return sha256(observation.image.data);
  return JSON.stringify(observation[channel]);
}
