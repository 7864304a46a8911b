import { InputError } from "@pab/format";
import { messageOf } from "@pab/format/internal";
import { displayName, readText } from "@pab/format/internal-node";

/** Reads a file of settings, and gives a field that `parse` refuses its line. JSON is YAML too. */
export async function readYaml<T>(path: string, parse: (value: unknown) => T): Promise<T> {
  const { LineCounter, isNode, parseDocument } = (await import("yaml")).default;
  const file = displayName(path);
  const lineCounter = new LineCounter();
  // YAML takes a carriage return alone for a line break, and the parser does not.
  const text = (await readText(path)).replace(/\r(?!\n)/g, "\n");
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineAt = (offset?: number) =>
    offset === undefined ? offset : lineCounter.linePos(offset).line;
  let value: unknown;
  try {
    if (document.errors[0]) throw document.errors[0];
    value = document.toJS();
  } catch (error) {
    const place = { file, line: lineAt(document.errors[0]?.pos[0]), fix: "Repair it" };
    throw new InputError(`not valid YAML or JSON (${messageOf(error)})`, place);
  }
  try {
    if (value === null) throw new InputError("is empty", { fix: "Write its settings" });
    return parse(value);
  } catch (error) {
    if (!InputError.isInstance(error)) throw error;
    const node = error.place.field ? document.getIn(error.place.field.split("."), true) : undefined;
    throw error.at({ file, line: lineAt(isNode(node) ? node.range?.[0] : undefined) });
  }
}
