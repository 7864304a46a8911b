export const TOOL_AGENTS = [
  { name: "openai:MODEL[@URL]", description: "a model behind any OpenAI-compatible endpoint" },
  { name: "anthropic:MODEL[@URL]", description: "a model behind Anthropic's Messages API" },
  { name: "google:MODEL[@URL]", description: "a model behind the Gemini API" },
  { name: "PATH", description: "your agent, in a JavaScript or TypeScript module" },
  { name: "cmd:COMMAND", description: "your agent in any language, over JSON Lines" },
  { name: "mcp[:PORT]", description: "any MCP client, on standard streams or a loopback port" },
];

export const MCP_SPEC = /^mcp(?::(\d{1,5}))?$/;
