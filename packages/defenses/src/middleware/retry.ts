import { setTimeout as sleep } from "node:timers/promises";

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 30_000;
/** A server that asks for a longer wait is out of quota, not busy. */
const LONGEST_RETRY_AFTER_MS = 600_000;

/** The calls to one endpoint. A Retry-After holds back all of them, not only the one that got it. */
export class Retrier {
  #notBefore = 0;

  constructor(
    readonly retries: number,
    readonly timeoutMs: number,
  ) {}

  async run<T>(call: (signal: AbortSignal) => PromiseLike<T>, signal?: AbortSignal): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      while (Date.now() < this.#notBefore) await sleep(this.#notBefore - Date.now(), 0, { signal });
      const timeout = AbortSignal.timeout(Math.ceil(this.timeoutMs));
      try {
        return await call(signal ? AbortSignal.any([signal, timeout]) : timeout);
      } catch (error) {
        const { isRetryable, responseHeaders = {}, responseBody = "" } = Object(error);
        const asked = retryAfterMs(responseHeaders, responseBody);
        const hopeless = !(isRetryable || timeout.aborted) || (asked ?? 0) > LONGEST_RETRY_AFTER_MS;
        if (hopeless || attempt === this.retries) {
          throw timeout.aborted ? new Error(`no answer in ${this.timeoutMs / 1000} s`) : error;
        }
        if (asked === undefined) await sleep(backoffMs(attempt), 0, { signal });
        else this.#notBefore = Math.max(this.#notBefore, Date.now() + asked);
      }
    }
  }
}

/** Jittered, so that calls which failed together do not come back together. */
function backoffMs(attempt: number): number {
  return Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** attempt) * (0.5 + Math.random() / 2);
}

/** RFC 9110 allows seconds or a date. OpenAI adds a header in milliseconds, and Google uses the body. */
function retryAfterMs(
  headers: Record<string, string | undefined>,
  body: string,
): number | undefined {
  const after = headers["retry-after"] ?? "";
  const readings = [
    Number.parseFloat(headers["retry-after-ms"] ?? ""),
    1000 * Number.parseFloat(after),
    Date.parse(after) - Date.now(),
    1000 * Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]),
  ];
  return readings.find(Number.isFinite);
}
