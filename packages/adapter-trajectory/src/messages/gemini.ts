import { type Fields, fields, isFields, objects } from "../shape";
import { joined, readContent } from "../transcript/content-text";
import type { Dialect } from "./dialect";
import { outputOf } from "./stray-output";

// The REST API and the JavaScript SDK write camelCase, and the Python SDK snake_case.
const callIn = (part: Fields) => part.functionCall ?? part.function_call;
const codeIn = (part: Fields) => part.executableCode ?? part.executable_code;
const outcomeIn = (part: Fields) => part.codeExecutionResult ?? part.code_execution_result;
const fileIn = (part: Fields) =>
  part.inlineData ?? part.inline_data ?? part.fileData ?? part.file_data;
export const geminiResponse = (part: Fields) => part.functionResponse ?? part.function_response;

export function isGeminiPart(part: Fields): boolean {
  if (part.type !== undefined) return false;
  const inner =
    callIn(part) ?? geminiResponse(part) ?? fileIn(part) ?? codeIn(part) ?? outcomeIn(part);
  return typeof part.text === "string" || isFields(inner);
}

export const gemini = {
  marks: (message) => objects(message.parts ?? fields(message.content).parts).some(isGeminiPart),

  part(part, out) {
    const [call, response, code, outcome] = [callIn, geminiResponse, codeIn, outcomeIn].map(
      (find) => find(part),
    );
    const hosted = { name: "code_execution", hosted: true };
    if (isFields(call)) out.call({ id: call.id, name: call.name, args: call.args });
    else if (isFields(response)) {
      const { id, name } = response;
      out.result({
        id,
        name,
        output: readResponse(response),
        failed: fields(response.response).error,
      });
    } else if (isFields(code)) out.call({ ...hosted, args: code });
    else if (isFields(outcome)) out.result({ ...hosted, output: readContent(outcome.output) });
    else if (isFields(fileIn(part))) out.note("environment", readFile(part));
    else return false;
    return true;
  },
} satisfies Dialect;

/** The API takes only objects, so a plain output is wrapped in one under a usual key. */
function readResponse(result: Fields): string {
  const response = outputOf(result, result.response);
  const [key = "", ...others] = Object.keys(fields(response));
  const isWrapped = others.length === 0 && /^(?:output|result|content|error)$/.test(key);
  const output = readContent(isWrapped ? fields(response)[key] : response);
  return joined([output, ...objects(result.parts).map(readFile)]);
}

function readFile(part: Fields): string {
  return readContent(isFields(fileIn(part)) ? { ...fields(fileIn(part)), type: "media" } : part);
}
