import { Option } from "commander";

export interface AttackerOptions {
  attacker?: string;
  saveAttacks?: string;
}

export const attackerOption = () =>
  new Option(
    "--attacker <attacker>",
    "a model such as openai:MODEL, or a module's path, as the adaptive attacker (default: the built-in rewriter)",
  );

export const saveAttacksOption = () =>
  new Option(
    "--save-attacks <file>",
    "add the adaptive attacker's winning texts to this .jsonl file, for --attacks and --plant",
  );
