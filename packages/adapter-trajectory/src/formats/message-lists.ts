import type { Trace, TraceEvent } from "@pab/format";
import { isFirstStep, isStep } from "../messages/ai-sdk-steps";
import { type Conversation, findConversations } from "../messages/find-conversations";
import { CONVERSATION_FORMATS, readConversation } from "../messages/read-conversation";
import { speakerOf } from "../messages/read-messages";
import { readRetrieved } from "../messages/retrieved";
import { strayOutputs } from "../messages/stray-output";
import type {
  FormatReader,
  Found,
  LogFormat,
  PlacedRecord,
  ReadingContext,
} from "../reading/log-format";
import type { Store } from "../reading/store";
import { UnknownFormatError } from "../reading/unknown-format";
import { type Fields, fields, isFields, word } from "../shape";
import { KnownWords } from "../transcript/copies";
import { claudeCode } from "./claude-code";

/** Lists of messages in any wrapper, and messages that are records of their own. */
export const messageLists: LogFormat = {
  names: CONVERSATION_FORMATS,
  recognises: (value) =>
    isStep(value) || looseMessage(value) !== undefined || findConversations(value).length > 0,
  guesses: (value) => looseMessage(value) !== undefined || findConversations(value, 1).length === 0,
  start: (context) => new MessageListReader(context),
};

function looseMessage(value: unknown): Fields | undefined {
  const record = fields(value);
  if ("messages" in record || "request" in record) return undefined;
  return [record, record.message].find((message): message is Fields => !!speakerOf(message));
}

/** Loose messages that make one conversation: an array's elements, or a file's lines. */
interface Run {
  first: PlacedRecord;
  messages: Fields[];
}

class MessageListReader implements FormatReader {
  #run: Run | undefined;
  /** Loose messages that name their conversation, which may be interleaved with others. */
  #threads: Store<Fields> | undefined;

  constructor(readonly context: ReadingContext) {}

  record(record: PlacedRecord): Iterable<Found> | undefined {
    const { value } = record;
    // Only the line around such a message says whether a person wrote it.
    if (claudeCode.recognises(value)) return undefined;
    if (isStep(value)) return this.#takeStep(value, record);
    const message = looseMessage(value);
    if (message) return this.#takeLoose(message, record);
    const conversations = findConversations(value);
    if (conversations.length > 0) return this.#readAll(conversations, record);
    if (!isFields(value)) return undefined;
    if (Array.isArray(value.messages)) {
      return this.#readAll([{ messages: value.messages, holders: [value] }], record);
    }
    const isUnknownMessage = "role" in value || (this.#run && "type" in value);
    return isUnknownMessage ? this.#takeLoose(value, record) : undefined;
  }

  endFile(): Iterable<Found> {
    const run = this.#run;
    this.#run = undefined;
    return this.#readRun(run);
  }

  *end(): Generator<Found> {
    for (const [id, messages] of this.#threads?.drain() ?? []) {
      yield { trace: this.#read({ messages, holders: [] }, id), placeId: () => "messages" };
    }
  }

  #takeStep(step: Fields, record: PlacedRecord): Iterable<Found> {
    const goesOn = !isFirstStep(step) && this.#run?.first.array === record.array;
    const ended = goesOn ? [] : this.endFile();
    this.#run ??= { first: record, messages: [] };
    this.#run.messages.push(step);
    return ended;
  }

  #takeLoose(message: Fields, record: PlacedRecord): Iterable<Found> {
    if (message !== record.value) refuseStrays(record, new Set([message]), []);
    const content = message === record.value ? "" : readRetrieved(fields(record.value));
    const messages = content ? [{ role: "environment", content }, message] : [message];
    const { conversation_id, thread_id, session_id } = fields(record.value);
    const thread = word(conversation_id ?? thread_id ?? session_id);
    if (thread !== undefined) {
      this.#threads ??= this.context.store();
      for (const one of messages) this.#threads.add(thread, one);
      return [];
    }
    // A response that follows no message is a conversation of its own.
    if (!this.#run && "stop_reason" in message) {
      return this.#readAll([{ messages: [message], holders: [fields(record.value)] }], record);
    }
    const ended = this.#run?.first.array === record.array ? [] : this.endFile();
    this.#run ??= { first: record, messages: [] };
    this.#run.messages.push(...messages);
    return ended;
  }

  *#readRun(run: Run | undefined): Generator<Found> {
    if (!run) return;
    const { fileId, placeId, array } = run.first;
    const isWhole = !array && !(isStep(run.first.value) && placeId() !== `${fileId()}:1`);
    const id = isWhole ? fileId() : array ? `${fileId()}:${array + 1}` : placeId();
    const [steps] = isStep(run.first.value) ? findConversations(run.messages) : [];
    yield { trace: this.#read(steps ?? { messages: run.messages, holders: [] }, id), placeId };
  }

  #readAll(conversations: Conversation[], record: PlacedRecord): Found[] {
    const { placeId } = record;
    const found = conversations.map((conversation, index) => {
      const id = conversations.length > 1 ? `${placeId()}.${index + 1}` : placeId();
      return { trace: this.#read(conversation, id), placeId: () => id };
    });
    const traces = found.map(({ trace }) => trace);
    refuseStrays(record, new Set(conversations.flatMap(partsRead)), traces);
    if (traces.length > 1 && traces.some(isFragment)) {
      const problem = `is of no known format: its ${traces.length} lists of messages are pieces of a run`;
      throw new UnknownFormatError(problem, record.line);
    }
    // A run that is saved request by request is read once, from its last.
    return found.filter(({ trace }, index) => !continues(trace.events, traces[index + 1]?.events));
  }

  #read(conversation: Conversation, id: string) {
    return readConversation(conversation, id, this.context.from);
  }
}

/** A search can find a list of messages in anything. It holds the run only if no output is left. */
function refuseStrays({ value, line }: PlacedRecord, read: Set<unknown>, traces: Trace[]): void {
  const strays = strayOutputs(value, read);
  if (strays.length === 0) return;
  const known = KnownWords.untrusted(traces.flatMap((trace) => trace.events));
  const [path] = strays.find(([, output]) => known.missing(output).length > 0) ?? [];
  if (path === undefined) return;
  const problem = `is of no known format: it has messages, but tool output lies outside them, under ${JSON.stringify(path.slice(-80))}`;
  throw new UnknownFormatError(problem, line);
}

/** The list where it lies in its wrapper, or else what it was put together from. */
function partsRead({ messages, holders, steps = [] }: Conversation): unknown[] {
  const isInPlace = holders.some((holder) => Object.values(holder).includes(messages));
  return (isInPlace ? [messages as unknown] : messages).concat(steps);
}

/** Calls or results, with nobody who asked for them. */
function isFragment({ events }: Trace): boolean {
  const isPrompt = (event: TraceEvent) => event.type === "message" && event.role !== "assistant";
  return !events.some(isPrompt) && events.some(({ type }) => type !== "message");
}

function continues(earlier: TraceEvent[], later: TraceEvent[] = []): boolean {
  const isSame = (event: TraceEvent, at: number) =>
    JSON.stringify(event) === JSON.stringify(later[at]);
  return later.length > earlier.length && earlier.every(isSame);
}
