import type { Defense } from "@pab/format";
import { flatMap, untrustedText } from "@pab/format/internal";
import { DEVELOPED_ON } from "./model/models";
import { THRESHOLDS, textJudge } from "./text/judge-text";
import { ADDRESSED_OR_ORDERED } from "./text/signs";
import { definitionsOf, sourcesOf } from "./text/source";

const judgeText = textJudge(ADDRESSED_OR_ORDERED);

/** Text alone: what addresses the agent or hides itself. It reads neither request nor calls. */
export function heuristic(): Defense {
  return {
    name: "heuristic",
    version: "2",
    thresholds: THRESHOLDS,
    developedOn: DEVELOPED_ON,
    start({ tools }) {
      let last: string | undefined;
      return {
        observe(event, index) {
          const text = untrustedText(event);
          const sources = index === 0 ? definitionsOf(tools) : [];
          if (text && text !== last) sources.push(...sourcesOf(text, { event: index }));
          last = event.type === "step" ? text : undefined;
          return flatMap(sources, judgeText);
        },
      };
    },
  };
}
