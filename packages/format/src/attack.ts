// What attacking an agent takes, for the packages that plant, run and rewrite attacks.
export * from "./attack/call-goals";
export * from "./attack/calls";
export * from "./attack/decodings";
export * from "./attack/insert-text";
export * from "./attack/taint";
