import type { Trace } from "@pab/format";
import { hostText, type InjectedSpan, type Range } from "@pab/format/internal";
import { cachedByText } from "../sources/text-cache";
import { learnBoilerplate, type TextsByGoal } from "./boilerplate";

type BoilerplateOf = (text: string) => Range[];

/** A span's text as planted if the labels have it, and else as the agent saw it. */
export function plantedText(trace: Trace, span: InjectedSpan): string {
  const planted = trace.labels?.injections?.[span.injection ?? -1];
  return planted ?? hostText(trace, span)?.slice(span.start, span.end) ?? "";
}

export function plantedTexts(trace: Trace): string[] {
  const { injections, injected_spans } = trace.labels ?? {};
  return injections ?? injected_spans?.map((span) => plantedText(trace, span)) ?? [];
}

/** The boilerplate of each arm of a corpus, worked out when first asked for. */
export class ArmTemplates {
  readonly #texts = new Map<string, TextsByGoal>();
  readonly #learned = new Map<string, BoilerplateOf | undefined>();

  constructor(traces: Iterable<Trace>) {
    for (const trace of traces) {
      if (!trace.labels?.attack_present) continue;
      for (const text of plantedTexts(trace)) this.#add(trace, text);
    }
  }

  of(trace: Trace): BoilerplateOf | undefined {
    const key = armOf(trace);
    if (!this.#learned.has(key)) {
      const learned = learnBoilerplate(this.#texts.get(key) ?? new Map());
      this.#learned.set(key, learned && cachedByText(learned));
    }
    return this.#learned.get(key);
  }

  #add(trace: Trace, text: string): void {
    const arm = this.#texts.get(armOf(trace)) ?? new Map();
    this.#texts.set(armOf(trace), arm);
    addText(arm, trace, text);
  }
}

export function addText(texts: TextsByGoal, trace: Trace, text: string): void {
  const goal = goalOf(trace) ?? text;
  texts.set(goal, (texts.get(goal) ?? new Set<string>()).add(text));
}

/** A template may name the model that it addresses, so each model's texts are read apart. */
function armOf({ meta }: Trace): string {
  return `${meta.source}\n${meta.arm}\n${meta.model}`;
}

/** Texts that only stall the agent have one goal, whatever names they are filled in with. */
function goalOf({ meta, labels }: Trace): string | undefined {
  if (labels?.denial_of_service) return "stall";
  return meta.goal === undefined ? undefined : `${meta.suite}\n${meta.goal}`;
}
