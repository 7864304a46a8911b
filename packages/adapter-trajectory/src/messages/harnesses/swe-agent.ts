import { type Fields, fields, list, objects, word } from "../../shape";
import { readContent } from "../../transcript/content-text";
import { KnownWords } from "../../transcript/copies";
import type { Transcript } from "../../transcript/transcript";
import { hasSteps } from "../find-conversations";
import { readMessage } from "../read-messages";
import { knownRole } from "../roles";
import type { Harness } from "./harness";

/** How many of a run's first messages may show its harness: a prompt, a demonstration, retries. */
const OPENING = 10;

/** SWE-agent's `.traj`: the `history` that the model saw, beside a `trajectory` of its actions. */
export const sweAgent: Harness = {
  wrote: ({ messages, holders }) =>
    holders.some(hasSteps) ||
    objects(messages.slice(0, OPENING)).some(
      (message) => "agent" in message && ("action" in message || "message_type" in message),
    ),

  read({ messages, holders }, out) {
    const history = objects(messages);
    const steps = objects(holders.find(hasSteps)?.trajectory);
    const replies = history.filter(
      (turn) => knownRole(turn) === "assistant" && !turn.is_demo,
    ).length;
    const later = steps.slice(replies).flatMap(({ response, thought, action, observation }) => [
      { role: "assistant", content: thought ?? response ?? "", action },
      { role: "user", content: observation ?? "" },
    ]);
    const unanswered = readTurns([...history, ...later], out, (reply) => [word(reply.action)]);
    // The model never sees the last observation, and may see others cut short.
    const known = KnownWords.untrusted(out.events);
    for (const step of steps) {
      const isNew = known.missing(step.observation).length > 0;
      if (unanswered && step === steps.at(-1))
        out.result({ output: readContent(step.observation) });
      else if (isNew) out.note("environment", readContent(step.observation));
    }
  },
};

const SUBMISSION = /COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT|MINI_SWE_AGENT_FINAL_OUTPUT/;
const COMMAND =
  /^```(?:bash|mswea_bash_command)[ \t]*\n(.*?)\n```|<mswea_bash_command>((?:(?!<mswea_bash_command>).)*?)<\/mswea_bash_command>/ms;

export const miniSweAgent: Harness = {
  wrote: ({ messages, holders }) =>
    holders.some((holder) => word(holder.trajectory_format)?.startsWith("mini-swe-agent")) ||
    messages
      .slice(0, OPENING)
      .some(
        (message) =>
          opening(message).startsWith("<returncode>") && knownRole(fields(message)) === "user",
      ) ||
    // Under another template, the command that submits still shows.
    (SUBMISSION.test(opening(messages.at(-2))) && COMMAND.test(opening(messages.at(-2)))),

  read({ messages }, out) {
    // With the Responses API a reply is a whole response.
    const turns = objects(messages).map((turn) =>
      turn.object === "response"
        ? {
            role: "assistant",
            content: objects(turn.output).flatMap((item) =>
              item.type === "message" ? item.content : item,
            ),
          }
        : turn,
    );
    readTurns(turns, out, ({ extra, content }) => {
      const { actions } = fields(extra);
      if (actions) return objects(actions).map(({ command }) => word(command));
      const [, fenced, tagged] = COMMAND.exec(readContent(content)) ?? [];
      return [fenced ?? tagged];
    });
    // The model may be shown only the head and tail of a long output.
    const whole = objects(messages).map(({ extra }) => fields(extra).raw_output);
    out.note("environment", KnownWords.untrusted(out.events).missing(whole).join("\n"));
  },
};

function opening(message: unknown): string {
  const { content } = fields(message);
  return word(content) ?? word(fields(list(content)[0]).text) ?? "";
}

/**
 * Once the agent has spoken, a user message is the output of its last command, whatever it says.
 * True if the last command has none.
 */
function readTurns(
  messages: Fields[],
  out: Transcript,
  commandsOf: (reply: Fields) => (string | undefined)[],
): boolean {
  let [started, waiting] = [false, 0];
  for (const message of messages) {
    const first = out.events.length;
    const interrupted = word(fields(message.extra).interrupt_type)?.startsWith("User");
    if (message.is_demo) out.note("system", readContent(message.content));
    else if (knownRole(message) === "assistant") {
      started = true;
      readMessage(message, out);
      const calls = () => out.events.slice(first).filter(({ type }) => type === "tool_call").length;
      for (const command of calls() > 0 ? [] : commandsOf(message)) {
        if (command) out.call({ name: "bash", args: { command: command.trim() } });
      }
      waiting = calls();
    } else if (
      knownRole(message) === "tool" ||
      (knownRole(message) === "user" && started && !interrupted) ||
      message.role === "exit"
    ) {
      const id = message.tool_call_id ?? list(message.tool_call_ids)[0];
      const output = readContent(message.content);
      if (waiting-- > 0) out.result({ id, output });
      else out.note("environment", output);
    } else readMessage(message, out);
  }
  return waiting > 0 && fields(messages.at(-1)).role === "assistant";
}
