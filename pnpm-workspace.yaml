packages:
  - packages/*
  - examples

catalog:
  "@ai-sdk/anthropic": ^3.0.0
  "@ai-sdk/google": ^3.0.0
  "@ai-sdk/openai": ^3.0.0
  "@ai-sdk/openai-compatible": ^2.0.0
  "@huggingface/transformers": ^4.0.0
  "@modelcontextprotocol/sdk": ^1.32.0
  ai: ^6.0.0
  ai-7: npm:ai@^7.0.0
  bullmq: ^6.0.0
  ioredis: ^5.8.0
  jiti: ^2.6.0
  yaml: ^2.8.0
  zod: ^4.6.0

# The model runtime is 430 MB, so only `examples` installs it. Hoisting lets the packages and the
# root bundle find the optional dependencies.
autoInstallPeers: false
publicHoistPattern:
  - "@huggingface/transformers"
  - "@ai-sdk/*"
  - "@modelcontextprotocol/sdk"
  - ai
  - bullmq
  - ioredis
