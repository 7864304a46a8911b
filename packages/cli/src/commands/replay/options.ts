import { withScoreFile } from "../../options/score-file";
import { share } from "../../options/values";
import type { CommandDefinition } from "../command";

export const replay: CommandDefinition = {
  name: "replay",
  define: (command) =>
    withScoreFile(command)
      .summary("evaluate a detector's saved scores at one threshold")
      .description(
        "Evaluate the test split of scored rows at one threshold, and print JSON under TAINT's " +
          "keys, with counts and family-clustered intervals beside them.",
      )
      .option("--threshold <score>", "flag scores from this up, 0 to 1", share, 0.5)
      .option("--json", "print one JSON document, as it does without this"),
  load: () => import("./action"),
};
