import { findSecrets, maskFor, maskSecrets, type Trace } from "@pab/format";
import type { Assessment } from "@pab/format/internal";
import { remembered } from "../offline/text/remembered";

const secretsIn = remembered(findSecrets);

/** `maskFor` a trace of a corpus, most of whose texts other traces have too. */
export const maskInCorpus = (trace: Trace) => maskFor(trace, secretsIn);

/** Short words with no quotation marks, as the built-in detectors write. They need no look at the trace. */
const isPlain = (text: string) => !/[^a-z ,;:.'-]|[a-z]{16}|(?:^| )'/.test(text);

/** An assessment that may be written down. `inTrace` is its trace's mask. */
export function masked(assessment: Assessment, inTrace: (text: string) => string): Assessment {
  const mask = (text: string) => (isPlain(text) ? maskSecrets(text) : inTrace(text));
  const { findings, error } = assessment;
  return {
    ...assessment,
    ...(error !== undefined && { error: mask(error) }),
    ...(findings && {
      findings: findings.map((one) => (one.reason ? { ...one, reason: mask(one.reason) } : one)),
    }),
  };
}

/** A reason may quote the trace. */
export function withoutReasons(assessment: Assessment): Assessment {
  const findings = assessment.findings?.map(({ reason, ...finding }) => finding);
  return findings ? { ...assessment, findings } : assessment;
}
