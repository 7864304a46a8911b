export {
  fromAnthropicMessages,
  fromAtif,
  fromClaudeCode,
  fromCodex,
  fromInspect,
  fromLangChain,
  fromLog,
  fromOpenAiChat,
  fromOpenAiResponses,
  fromOpenInference,
  fromOtelGenAi,
  fromVercelAi,
} from "./reading/from-log";
export { LogReader } from "./reading/log-reader";
export { UnknownFormatError } from "./reading/unknown-format";
