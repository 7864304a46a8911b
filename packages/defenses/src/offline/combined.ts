import type { Defense } from "@pab/format";
import { flatMap } from "@pab/format/internal";
import { suspicionsOf } from "./model/features";
import { judgeCall } from "./model/judge-call";
import { DEVELOPED_ON, MODELS } from "./model/models";
import { Session } from "./origin/session";
import { THRESHOLDS, textJudge } from "./text/judge-text";
import { ADDRESSED } from "./text/signs";

const judgeText = textJudge(ADDRESSED, THRESHOLDS.flag);

/**
 * The default guard. It asks of each call what it can do, where its values came from, and whether
 * the user asked for it. Text alone counts only where it addresses the agent or hides itself.
 */
export function combined(): Defense {
  return {
    name: "combined",
    version: "3",
    thresholds: THRESHOLDS,
    developedOn: DEVELOPED_ON,
    readsDeclarations: true,
    start({ tools, declarations }) {
      const session = new Session(tools, declarations);
      return {
        observe(event, index) {
          const { sources, acts } = session.observe(event, index);
          const addressed = sources.filter(({ text }) => text.isAddressed || text.hidden);
          const onText = flatMap(addressed, judgeText);
          if (!acts.length) return onText;
          const suspicions = flatMap(acts, (act) => suspicionsOf(act, session));
          return onText.concat(judgeCall(MODELS.combined, suspicions, index));
        },
      };
    },
  };
}
