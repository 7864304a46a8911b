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
} from "./from-log";
export { LogReader } from "./log-reader";
export { UnknownFormatError } from "./reading/unknown-format";
