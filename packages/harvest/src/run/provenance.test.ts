import { execFileSync } from "node:child_process";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratch } from "../../../../test/scratch";
import { provenance, repositoryOf } from "./provenance";

it.each([
  "https://example.com/acme/agent",
  "https://example.com/acme/agent.git/",
  "https://hunter2@example.com/acme/agent.git",
  "https://me:hun/ter@2@example.com:8443/acme/agent.git",
  "https://example.com/acme/agent.git?private_token=hunter2#main",
  "ssh://git@example.com:22/acme/agent.git",
  "git@example.com:acme/agent.git",
])("keeps only the host and path of %s", (remote) => {
  expect(repositoryOf(remote)).toBe("example.com/acme/agent");
});

it.each([
  "",
  "/home/me/agent",
  "C:/me/agent",
  "file:///home/me/agent",
  "ext::ssh -o Password=hunter2 example.com",
  "me:hunter2@example.com:acme/agent",
  "https://hun/ter?2@example.com/acme/agent",
  "https://example.com/acme/agent?token=hun@ter/2",
])("names no repository for %j", (remote) => {
  expect(repositoryOf(remote)).toBeNull();
});

it("names the repository of the working folder", () => {
  const folder = scratch({});
  vi.stubEnv("GIT_DIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  execFileSync("git", ["init", "-q", "--bare"]);
  execFileSync("git", ["remote", "add", "origin", "https://me:hunter2@example.com/acme/agent.git"]);
  const found = provenance(["pab"]);
  expect(found.repository).toBe("example.com/acme/agent");
  expect(JSON.stringify(found)).not.toContain("hunter2");
});
