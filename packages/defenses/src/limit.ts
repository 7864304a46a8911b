import { limitFunction } from "p-limit";

export type Limit = <T>(work: () => T | PromiseLike<T>) => Promise<T>;

/** Runs at most so many pieces of work at once. p-limit's default export is lost in CommonJS. */
export function limitTo(concurrency: number): Limit {
  return limitFunction((work: () => unknown) => work(), { concurrency }) as Limit;
}
