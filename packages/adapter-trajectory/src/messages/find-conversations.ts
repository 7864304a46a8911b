import { decoded, type Fields, fields, isFields, list, objects, word } from "../shape";
import { isStep, stepMessages } from "./ai-sdk-steps";
import { speakerOf } from "./read-messages";

/** One conversation, taken out of its wrapper. */
export interface Conversation {
  messages: unknown[];
  /** The objects around the messages, outermost first, which may hold tools, a model or an id. */
  holders: Fields[];
  /** What the messages were made from, where that is not the messages themselves. */
  steps?: unknown[];
}

const REQUEST_LISTS = ["messages", "input", "prompt", "items", "contents"];
const REQUEST_WRAPPERS = [
  "request",
  "body",
  "kwargs",
  "params",
  "input",
  "inputs",
  "values",
  "inputBodyJson",
];
const RESPONSE_WRAPPERS = [
  "response",
  "body",
  "output",
  "outputs",
  "result",
  "completion",
  "responseMessages",
  "outputBodyJson",
];

/** Deeper than any wrapper we know, and a bound on the search. */
const DEPTH = 4;

/** Finds each list of messages in a value, and joins a request to its response. */
export function findConversations(value: unknown, depth = DEPTH): Conversation[] {
  if (isMessageList(value)) return [{ messages: value, holders: [] }];
  if (Array.isArray(value) && isStep(value[0])) return findConversations({ steps: value });
  if (depth === 0 || typeof value !== "object" || value === null) return [];
  const exchange = isFields(value) && readExchange(value);
  if (exchange) return [exchange];
  const found = Object.values(value).flatMap((inner) => findConversations(inner, depth - 1));
  if (found.length === 1 && isFields(value)) found[0]?.holders.unshift(value);
  return found;
}

function isMessageList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.some((entry) => speakerOf(entry) !== undefined);
}

function readExchange(record: Fields): Conversation | undefined {
  if (hasSteps(record)) {
    const messages = list(record.history);
    return { messages, holders: [record], steps: list(record.trajectory) };
  }
  const result = [record, record.result, record.response]
    .map(fields)
    .find(({ steps }) => isStep(list(steps)[0]));
  if (result) return readSteps(record, objects(result.steps));
  const response = findResponse(record, 2);
  const request = findRequest(record, 2, response !== undefined);
  if (!request || !response) return request ?? response;
  // A graph's output is its whole state, which starts with the input again.
  const opening = speakerOf(response.messages[0]);
  const repeats =
    (opening === "user" || opening === "system") &&
    response.messages.length >= request.messages.length;
  return {
    messages: repeats ? response.messages : request.messages.concat(response.messages),
    holders: request.holders.concat(response.holders),
  };
}

/** The AI SDK's result. The prompt is beside it, or else in the first request to the provider. */
function readSteps(record: Fields, steps: Fields[]): Conversation {
  const [first = {}] = steps;
  const { steps: _, initialResponseMessages, responseMessages: __, ...settings } = record;
  const request = findRequest(settings, 0, true) ?? findRequest(fields(first.request), 1, false);
  const messages = [
    request?.messages ?? [],
    list(initialResponseMessages),
    stepMessages(steps),
  ].flat();
  return {
    messages,
    holders: [record, ...(request?.holders ?? []), fields(first.response)],
    steps: [record],
  };
}

function findRequest(record: Fields, depth: number, answered: boolean): Conversation | undefined {
  const messages = ownMessages(record);
  if (messages) return { messages, holders: [record] };
  const wrapped = within(record, depth > 0 ? REQUEST_WRAPPERS : [], (inner) =>
    isMessageList(inner)
      ? { messages: inner, holders: [] }
      : findRequest(fields(inner), depth - 1, answered),
  );
  const prompt = [record.input, record.prompt].find((text) => typeof text === "string");
  const isPrompt = answered || (prompt === record.input && isResponsesRequest(record));
  if (wrapped || prompt === undefined || !isPrompt) return wrapped;
  return { messages: [{ role: "user", content: prompt }], holders: [record] };
}

const RESPONSES_KEYS = new Set([
  ...["model", "input", "instructions", "tools", "tool_choice", "previous_response_id", "store"],
  ...["temperature", "top_p", "max_output_tokens", "reasoning", "text", "stream", "metadata"],
  ...["include", "parallel_tool_calls", "truncation", "user", "conversation", "service_tier"],
]);

/** Rows of many data sets have a `model` and an `input` too, but among other keys. */
function isResponsesRequest(record: Fields): boolean {
  return !!word(record.model) && Object.keys(record).every((key) => RESPONSES_KEYS.has(key));
}

/** The list under a usual key or else, whatever its key, the only one. */
function ownMessages(record: Fields): unknown[] | undefined {
  for (const key of REQUEST_LISTS) {
    const value = list(decoded(record[key]));
    // LangChain's callbacks wrap the list in a batch of one.
    const usual = [value, value.length === 1 && value[0]].find(isMessageList);
    // Gemini takes a turn without a role for the user's.
    const turns =
      key === "contents" &&
      objects(value).map((turn) => (turn.role ? turn : { ...turn, role: "user" }));
    if (isMessageList(turns)) return turns;
    if (usual) return usual;
  }
  const others = Object.keys(record)
    .filter((key) => !RESPONSE_WRAPPERS.includes(key) && key !== "content")
    .map((key) => record[key])
    .filter(isMessageList);
  return others.length === 1 ? others[0] : undefined;
}

function findResponse(record: Fields, depth: number): Conversation | undefined {
  const [choice] = objects(list(record.choices ?? record.generations ?? record.candidates).flat());
  const reply = [choice?.message ?? choice?.content, record, record.message].find(
    (message) => speakerOf(message) === "assistant",
  );
  if (reply) return { messages: [reply], holders: [record] };
  if (depth === 0) return undefined;
  return within(record, RESPONSE_WRAPPERS, (inner) => {
    const messages = [inner, fields(inner).messages].find(isMessageList);
    return messages
      ? { messages, holders: [fields(inner)] }
      : findResponse(fields(inner), depth - 1);
  });
}

/** Searches under each key, where gateways often keep a body as a JSON string. */
function within(
  record: Fields,
  keys: string[],
  search: (inner: unknown) => Conversation | undefined,
): Conversation | undefined {
  for (const key of keys) {
    const found = record[key] ? search(decoded(record[key])) : undefined;
    if (found) return { messages: found.messages, holders: [record, ...found.holders] };
  }
  return undefined;
}

export const hasSteps = (record: Fields) =>
  objects(record.trajectory).some((step) => "action" in step && "observation" in step);
