import { audit } from "./audit/options";
import { calibrate } from "./calibrate/options";
import type { CommandDefinition } from "./command";
import { compare } from "./compare/options";
import { harvest } from "./harvest/options";
import { hook } from "./hook/options";
import { ingest } from "./ingest/options";
import { list } from "./list/options";
import { replay } from "./replay/options";
import { report } from "./report/options";
import { scan } from "./scan/options";
import { serve } from "./serve/options";
import { study } from "./study/options";
import { verify } from "./verify/options";
import { worker } from "./worker/options";

export const COMMANDS: CommandDefinition[] = [
  compare,
  scan,
  hook,
  serve,
  ingest,
  audit,
  replay,
  study,
  harvest,
  report,
  verify,
  list,
  worker,
  calibrate,
];
