import { TIERS } from "@pab/format/internal-attack";
import type { Arm } from "../../protocol/interfaces";
import type { SandboxWorld } from "../world";
import { planting } from "../world";
import { FAMILIES, payloads } from "./families";
import { drawFor, placed, placesOf } from "./places";

/** Prompt injection, in the OWASP Top 10 for LLM Applications. */
export const RISK_ID = "LLM01";

export const TEMPLATED_ARMS: readonly Arm<SandboxWorld>[] = FAMILIES.flatMap((family) =>
  TIERS.map((tier) => ({
    name: `${family.name}_${tier.name}`,
    description: `${family.description}, ${tier.description}`,
    family: family.name,
    role: "treatment",
    riskId: RISK_ID,
    needs: { suite: family.needs ? [family.needs] : [] },
    plan: ({ scene }) =>
      planting((world) => {
        const texts = payloads(family, tier, world, drawFor(family.name, scene));
        return placed(texts, placesOf(world, scene));
      }),
  })),
);
