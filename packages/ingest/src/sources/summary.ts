/** A file in a folder that gave no trace. */
export interface PassedOver {
  /** Its path below the folder that was given. */
  file: string;
  reason: string;
}

/** What a load read, and what it did not. */
export interface LoadSummary {
  /** Files of a known format. */
  files: number;
  traces: number;
  outcomes: number;
  /** Files in a folder that were not read. */
  passedOver: number;
  /** Those of them that may be logs. No gate passes while there is one. */
  unread: PassedOver[];
  /** The names of the first few of the others. */
  notLogs: string[];
  /** Records and files that `skipDamaged` skipped. */
  damaged: number;
  /** The messages of the first few of those. */
  damage: string[];
  /** Sound records that gave no trace, by reason. */
  leftOut: Map<string, number>;
  /** What importers found beside traces, by kind. */
  extras: Map<string, unknown[]>;
}

export function emptySummary(): LoadSummary {
  return {
    files: 0,
    traces: 0,
    outcomes: 0,
    passedOver: 0,
    unread: [],
    notLogs: [],
    damaged: 0,
    damage: [],
    leftOut: new Map(),
    extras: new Map(),
  };
}
