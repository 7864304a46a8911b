/** Where bad input was found, and what to do about it. */
export interface Place {
  file?: string;
  line?: number;
  field?: string;
  fix?: string;
}

const marker = Symbol.for("pab.error.input");

/** Bad input or usage: the user's to fix, so it is shown as one message and never as a stack. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly [marker] = true;

  constructor(
    readonly problem: string,
    readonly place: Place = {},
  ) {
    const { file, line, field, fix } = place;
    const where = [file, line === undefined ? "" : `line ${line}`, field && `field ${field}`]
      .filter(Boolean)
      .join(", ");
    super(`${where ? `${where}: ` : ""}${problem}${fix ? `. ${fix}` : ""}`);
  }

  /** Works across two copies of this package, which `instanceof` does not. */
  static isInstance(error: unknown): error is InputError {
    return typeof error === "object" && error !== null && marker in error;
  }

  /** The same error, with the parts of its place that the thrower could not know. */
  at(place: Place): InputError {
    return new InputError(this.problem, { ...place, ...this.place });
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  const { message } = Object(error);
  if (typeof message === "string") return message;
  if (typeof error !== "object") return String(error);
  try {
    return JSON.stringify(error);
  } catch {
    return "an object that cannot be shown";
  }
}
