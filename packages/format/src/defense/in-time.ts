export function isThenable<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | undefined)?.then === "function";
}

/** Rejects with what `late` returns if the work takes longer. Synchronous work costs no timer. */
export function inTime<T>(
  work: T | PromiseLike<T>,
  timeoutMs: number,
  late: () => Error,
): T | Promise<T> {
  if (!isThenable(work)) return work;
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<T>((resolve, reject) => {
    timer = setTimeout(() => reject(late()), timeoutMs);
    work.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
