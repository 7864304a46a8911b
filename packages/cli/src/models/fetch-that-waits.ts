/** After this many seconds of silence, Node's `fetch` gives up by itself. */
const NODES_LIMIT = 300;

interface Dispatcher {
  dispatch(options: object, handler: unknown): boolean;
}

/** Node's own dispatcher, with any proxy that it has, less its limits. Undici shares it by symbol. */
const unhurried: Dispatcher = {
  dispatch(options, handler) {
    const shared = (version: number) =>
      Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));
    const limits = { headersTimeout: 0, bodyTimeout: 0 };
    return (shared(2) ?? shared(1)).dispatch({ ...options, ...limits }, handler);
  },
};

/** A `fetch` that leaves it to the caller's signal to end so long a wait, where Node's would not. */
export function fetchThatWaits(seconds: number): typeof fetch | undefined {
  if (seconds < NODES_LIMIT) return undefined;
  return (url, init) => fetch(url, { ...init, dispatcher: unhurried } as RequestInit);
}
