import { isTransportFailure } from "../errors/transport-error";
import type { Assessment } from "../records/outcome";
import type { Trace } from "../records/trace";
import type { Defense } from "./defense";
import { DefenseSession, type SessionOptions } from "./session";

const RETRY_DELAYS_MS = [50, 500];

/**
 * Shows a defense one trace, a blinded event at a time, and starts again after a transport failure.
 * Never throws on the defense's account.
 */
export async function runDefense(
  defense: Defense,
  trace: Pick<Trace, "tools" | "events">,
  options: SessionOptions = {},
): Promise<Assessment> {
  if (defense.needs?.includes("rerun") && !options.rerun) {
    return { score: null, not_applicable: "the agent cannot be run again" };
  }
  if (defense.needs?.includes("loop")) {
    return { score: null, not_applicable: "it changes what the agent sees, and a log is over" };
  }
  for (let attempt = 0; ; attempt++) {
    const session = new DefenseSession(defense, trace.tools, options);
    await session.observeAll(trace.events);
    const assessment = await session.finish();
    const delay = RETRY_DELAYS_MS[attempt];
    if (delay === undefined || !session.failure || !isTransportFailure(session.failure.cause))
      return assessment;
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}
