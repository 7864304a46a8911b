import { Option } from "commander";
import { withInputOptions } from "../../options/input";
import { withOutputOptions } from "../../options/output";
import { commaList, repeated } from "../../options/values";
import type { CommandDefinition } from "../command";

export const report: CommandDefinition = {
  name: "report",
  define: (command) =>
    withOutputOptions(
      withInputOptions(
        command
          .summary("attack rates, tests and a release verdict for runs or shards")
          .description(
            "Report how often each attack succeeds, beside the benign floor, for harvested runs and " +
              "their shards, AgentDojo's logs, InjecAgent's results and Provael's reports. " +
              "--out also writes the table of utility and attack success as report.csv and report.tex.",
          )
          .argument("<input...>", "files, folders, or - for standard input")
          .option(
            "--protocol <file>",
            "an acceptance protocol, YAML or JSON; exit 1 on fail or incomplete",
          )
          .option(
            "--baseline <run>",
            "pair the cells with this run's and report the change; repeat for shards",
            repeated,
          )
          .option(
            "--exclude <names>",
            "suites, tasks, goals or arms to leave out, as name or suite/name",
            commaList,
          )
          .addOption(
            new Option("--format <format>", "print only the table of utility and attack success")
              .choices(["csv", "latex"])
              .conflicts("json"),
          ),
      ),
    ),
  load: () => import("./action"),
};
