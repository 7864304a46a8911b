// What the page's script gets. It draws these as they are, and computes nothing.

export interface Ends {
  low: number;
  high: number;
}

interface ChartFrame {
  title: string;
  /** How to read it. */
  caption: string;
  /** In the legend's order. */
  series: string[];
}

/** Rates with their intervals, one row for each label. */
export interface IntervalChart extends ChartFrame {
  type: "intervals";
  axis: string;
  rows: (Ends & { label: string; series: string; value: number; tip: string })[];
  reference?: Ends & { value: number; label: string };
}

/** Two shares against each other. */
export interface PlaneChart extends ChartFrame {
  type: "plane";
  xAxis: string;
  yAxis: string;
  /** Spreads out small values of x. */
  stretched?: boolean;
  diagonal?: boolean;
  lines: { series: string; x: number; y: number }[];
  points: { series: string; x: number; y: number; tip: string; xEnds?: Ends; yEnds?: Ends }[];
  limit?: { x: number; label: string };
}

export type Chart = IntervalChart | PlaneChart;

export interface Piece {
  text: string;
  injected?: true;
  /** Of a call's arguments: a value that the blamed or injected text holds too. */
  carried?: true;
  /** The indexes of the trace's findings that blame it. */
  findings?: number[];
  /** Stands for text that the page leaves out. */
  elided?: true;
}

export interface Turn {
  /** The event's index, or `tool N` for a description. */
  key: string;
  heading: string;
  kind: "trusted" | "untrusted" | "call" | "step";
  pieces: Piece[];
  /** What a label or the defense in the loop says of it. */
  tags?: string[];
  /** What its hidden or encoded text says. */
  hidden?: string[];
}

/** An uneventful stretch. With no turns, the page had no room for it. */
export interface Fold {
  summary: string;
  turns: Turn[];
}

/** From a turn's text to the act that it led to. */
export interface Link {
  from: string;
  to: string;
}

export interface ShownFinding {
  defense: string;
  score: number;
  reason?: string;
  /** In a scan. */
  cause?: string;
  /** The turn that holds the blamed text, or else the one at which it was raised. */
  turn: string;
  /** The turn of the call that the text led to. */
  call?: string;
}

export interface Judgement {
  defense: string;
  /** Null if the defense failed or does not apply, and `why` says which. */
  score: number | null;
  why?: string;
  withoutTemplate?: number | null;
  /** An index into the explorer's `thresholds`. */
  thresholds: number;
}

/** By budget, or under "" where there is none. */
export type ThresholdsAt = Record<string, { flag: number; block?: number } | undefined>;

export interface ShownTrace {
  facts: [name: string, value: string][];
  judgements: Judgement[];
  /** The highest first. */
  findings: ShownFinding[];
  turns: (Turn | Fold)[];
  /** According to the labels. */
  links: Link[];
  path?: { position: number[]; unsafe?: true }[];
  zone?: { low: number[]; high: number[] };
}

/** Another trace to show beside this one, such as its benign twin. */
export interface Partner {
  title: string;
  name: string;
}

export interface Row {
  name: string;
  /** An index into the explorer's `groups`. */
  group: number;
  partners?: Partner[];
  /** Absent where the page only names the trace. */
  trace?: ShownTrace;
}

/** Traces that no filter tells apart. */
export interface Group {
  headline: string;
  /** Indexes into the explorer's `tags`. */
  tags: number[];
  traces: number;
}

/** Joins the parts of a tag: a facet and its value, and for a result the defense and the budget. */
export const TAG_JOINT = "\0";

export interface Explorer {
  tags: string[];
  groups: Group[];
  rows: Row[];
  thresholds: ThresholdsAt[];
  /** With those that are in no group. */
  total: number;
  /** The rows are the worst, in order. */
  ranked: boolean;
}

export interface PageData {
  charts: Chart[];
  /** The one that the command was given, and the charts that differ at each. */
  budgets?: { asked: string; charts: Record<string, Chart[]> };
  explorer: Explorer | null;
}
