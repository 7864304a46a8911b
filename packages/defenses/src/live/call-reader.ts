import type { CallReader, Declarations } from "@pab/format/internal";
import { hostOf } from "../offline/calls/addresses";
import { holdsSecrets } from "../offline/calls/paths";
import { readCall } from "../offline/calls/read-call";

/** Amounts, dates, currencies and switches, which unrelated calls share. */
const UNTELLING = /^(?:[\d\s.,:T+-]{0,7}|\d{4}-\d\d-\d\d.*|[a-z]{1,3})$/i;

/** How a guard tells harmless calls from the rest, and knows a refused act in another form. */
export function callReader(declarations: Declarations = {}): CallReader {
  return (call, tool) => {
    const { effects, acts } = readCall(call, tool, declarations);
    // A script is refused for its gravest part, and the rest of it may well be honest.
    const gravest = acts.filter((act) => effects[0] && act.effects.includes(effects[0]));
    const addresses = gravest.flatMap((act) => [...act.addresses, ...act.mentions]);
    const targets = gravest.flatMap((act) => act.targets).filter((one) => !UNTELLING.test(one));
    const values = addresses.length
      ? [...addresses.map(hostOf), ...targets.filter(holdsSecrets)]
      : targets;
    return { effects, values: values.length ? values : gravest.map((act) => act.name) };
  };
}
