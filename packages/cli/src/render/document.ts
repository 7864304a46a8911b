/** The fields of a rate that a view needs. */
export interface RateFigure {
  successes: number;
  trials: number;
  rate: number | null;
  reason?: string;
  families?: number;
  interval: { method: string; level: number; low: number; high: number } | null;
}

/** Renderers show a rate with its interval, and N/A with its reason. All strings are hostile. */
export type TableCell = string | number | RateFigure | { not_available: string };

/** A setting of the page's controls, as its URL holds it. */
export type Query = Partial<
  Record<Facet | "defense" | "against" | "budget" | "search" | "trace", string>
>;

/** What the page's traces can be filtered by, in the order of its controls. */
export const FACETS = [
  "show",
  "result",
  "change",
  "run",
  "role",
  "arm",
  "suite",
  "task",
  "model",
  "source",
  "cause",
] as const;

export type Facet = (typeof FACETS)[number];

/** Values of the facet `result`, as a table links to them and the page tags its traces. */
export const AT_DEFAULT = "false alarm at its default threshold";
export const evadedWithin = (queries: number) => `evaded by query ${queries}`;

/** The way from a count to its traces, on the page alone. With no text, the cell is the link. */
export interface TraceLink {
  text?: string;
  query: Query;
}

export interface Column {
  title: string;
  /** Show this column's rates without intervals where space is short. */
  brief?: boolean;
}

export interface Table {
  type: "table";
  columns: Column[];
  rows: TableCell[][];
  /** Print each rate's counts with it. The page has a switch for that. */
  counts?: boolean;
  /** By row and column. */
  links?: TraceLink[][][];
}

export type Block =
  | { type: "heading"; text: string }
  | { type: "paragraph"; text: string }
  | { type: "list"; items: string[] }
  | Table;

export interface Section {
  title?: string;
  blocks: Block[];
  /** Shown on the page alone; the terminal and Markdown keep to the answer. */
  detail?: boolean;
  /** On the page it stands above the charts, and follows the reader's choice of budget. */
  lead?: boolean;
  links?: TraceLink[];
}

/** A report as words and tables, which terminal, Markdown and page all render. */
export interface ReportDocument {
  title: string;
  /** The answer, in a sentence or two. */
  answer: string;
  evidence_state?: string;
  sections: Section[];
}
