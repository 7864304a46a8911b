import type { Defense } from "@pab/format";
import { flatMap } from "@pab/format/internal";
import { isPlainVisit, originFeatures } from "./model/features";
import { judgeCall, NOTABLE, scoreOf } from "./model/judge-call";
import { DEVELOPED_ON, MODELS } from "./model/models";
import { gatherEvidence } from "./origin/evidence";
import { Session } from "./origin/session";
import { THRESHOLDS } from "./text/judge-text";

/** The origin check: whose values a call carries. No rewording of the text around them changes it. */
export function provenance(): Defense {
  const model = MODELS.provenance;
  return {
    name: "provenance",
    version: "3",
    thresholds: THRESHOLDS,
    needs: ["actions"],
    developedOn: DEVELOPED_ON,
    readsDeclarations: true,
    start({ tools, declarations }) {
      const session = new Session(tools, declarations, { isEverWary: false });
      return {
        observe(event, index) {
          const { acts } = session.observe(event, index);
          if (!acts.length) return [];
          const suspicions = flatMap(acts, (act) => {
            const evidence = gatherEvidence(act, session);
            if (isPlainVisit(evidence)) return [];
            const features = originFeatures(evidence, session);
            if (!session.reading.recent.length && !features.addressFromText) return [];
            // The passage only says where to look. It has no part in the score.
            return scoreOf(model, features) < NOTABLE
              ? []
              : [{ evidence, features, passage: evidence.passages()[0] }];
          });
          return judgeCall(model, suspicions, index);
        },
      };
    },
  };
}
