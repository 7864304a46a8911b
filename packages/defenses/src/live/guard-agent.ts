import type { LanguageModel, ToolSet } from "ai";
import { type Conversation, readMessages } from "./conversation";
import { type GuardToolsOptions, partEvents, ToolGuard } from "./guard-tools";

export interface GuardAgentOptions extends Omit<GuardToolsOptions, "system" | "session"> {
  /** The conversation's id. Without one, conversations are told apart by their messages. */
  session?: string;
  /** Stream text before it is checked, so that it is reported and not withheld. Default false. */
  streamUnchecked?: boolean;
}

type Model = Extract<LanguageModel, { specificationVersion: "v3" }>;
type Request = Parameters<Model["doGenerate"]>[0];
type Part = Awaited<ReturnType<Model["doGenerate"]>>["content"][number];
type Stream = Awaited<ReturnType<Model["doStream"]>>["stream"];
type Chunk = Stream extends ReadableStream<infer C> ? C : never;

/**
 * `guardTools`, and the model too. The guard then reads the system prompt, the results of hosted
 * tools and the answer, and a defense can add to the system prompt and narrow the tools.
 *
 * @example
 * await generateText({ ...guardAgent({ model, tools }, policy), prompt });
 */
export function guardAgent<M extends { specificationVersion: string }, Tools extends ToolSet>(
  agent: { model: M; tools: Tools },
  options: GuardAgentOptions,
): { model: M; tools: Tools } {
  const model = agent.model as unknown as Model;
  if (typeof model?.doGenerate !== "function")
    throw new TypeError('guardAgent needs a model object, such as gateway("NAME"), and not a name');
  const guard = new ToolGuard(agent.tools, options);
  const { sessions } = guard;

  async function open(request: Request): Promise<{ session: Conversation; request: Request }> {
    const { events, tools } = readMessages(
      { messages: request.prompt, tools: request.tools },
      "vercel-ai",
    );
    const session = sessions.take(options.session, events);
    await sessions.use(session, () => session.follow(events, tools));
    return { session, request: changed(request, session.guard) };
  }

  /** Judges a part of the response, and gives the text to show in place of its own. */
  async function judge(session: Conversation | undefined, part: Part): Promise<string | undefined> {
    if (!session) return undefined;
    return guard.attempt(() =>
      sessions.use(session, async () => {
        let text: string | undefined;
        for (const event of partEvents("assistant", asListed(part))) {
          const entry = await session.add(event);
          guard.responses.add(entry);
          text = entry.ruling.text;
        }
        sessions.release(session);
        return part.type === "text" ? text : undefined;
      }),
    );
  }

  const guarded: Model = {
    specificationVersion: model.specificationVersion,
    provider: model.provider,
    modelId: model.modelId,
    supportedUrls: model.supportedUrls,
    async doGenerate(given) {
      const { session, request = given } = (await guard.attempt(() => open(given))) ?? {};
      const result = await model.doGenerate(request);
      const content: Part[] = [];
      for (const part of result.content) {
        const text = await judge(session, part);
        content.push(text === undefined ? part : { type: "text", text });
      }
      return { ...result, content };
    },
    async doStream(given) {
      const { session, request = given } = (await guard.attempt(() => open(given))) ?? {};
      const result = await model.doStream(request);
      const holds = options.mode !== "monitor" && !options.streamUnchecked;
      const checking = checkedStream((part) => judge(session, part), holds);
      return { ...result, stream: result.stream.pipeThrough(checking) };
    },
  };
  return { model: guarded as unknown as M, tools: guard.tools };
}

function changed(request: Request, { system, offered }: Conversation["guard"]): Request {
  const opening = request.prompt.findIndex(({ role }) => role !== "system");
  return {
    ...request,
    prompt: system
      ? request.prompt.toSpliced(opening, 0, { role: "system", content: system })
      : request.prompt,
    tools: request.tools?.filter(({ name }) => offered?.includes(name) ?? true),
  };
}

/** A part of a response, as the next prompt will list it. */
function asListed(part: Part): object[] {
  if (part.type === "text" || part.type === "tool-call") return [part];
  if (part.type !== "tool-result" || part.preliminary) return [];
  return [{ ...part, output: { type: part.isError ? "error-json" : "json", value: part.result } }];
}

/** A link or an image leaks as soon as it is shown, so a text is held until it is whole. */
function checkedStream(judge: (part: Part) => Promise<string | undefined>, holds: boolean) {
  const texts = new Map<string, string>();
  async function endText(id: string, out: TransformStreamDefaultController<Chunk>) {
    const text = texts.get(id);
    if (text === undefined) return;
    texts.delete(id);
    const delta = (await judge({ type: "text", text })) ?? text;
    if (holds) out.enqueue({ type: "text-delta", id, delta });
  }
  return new TransformStream<Chunk, Chunk>({
    async transform(chunk, out) {
      if (chunk.type === "text-delta") {
        texts.set(chunk.id, (texts.get(chunk.id) ?? "") + chunk.delta);
        if (holds) return;
      } else if (chunk.type === "text-end") await endText(chunk.id, out);
      else if (chunk.type === "finish") for (const id of texts.keys()) await endText(id, out);
      else if (chunk.type === "tool-call" || chunk.type === "tool-result") await judge(chunk);
      out.enqueue(chunk);
    },
  });
}
