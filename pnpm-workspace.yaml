packages:
  - packages/*
  - examples

# Manifests hold plain ranges, since `npm pack` would leave `workspace:` and `catalog:` in a tarball.
linkWorkspacePackages: true
saveWorkspaceProtocol: false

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
