import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../../../test/scratch";
import { JsonLinesProcess } from "./json-lines-process";

test.skipIf(process.platform === "win32")(
  "as on Windows, a stop has taskkill end the shell's whole tree",
  async () => {
    const folder = scratch();
    writeFileSync(join(folder, "taskkill"), `#!/bin/sh\necho "$@" > ${folder}/asked; kill -9 $2`, {
      mode: 0o755,
    });
    const child = new JsonLinesProcess(`echo "{\\"pid\\":$$}"; exec sleep 30`);
    const { pid } = await child.request({});
    vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
    const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
    onTestFinished(() => {
      platform.mockRestore();
      vi.unstubAllEnvs();
    });
    await expect(child.request({}, AbortSignal.timeout(1))).rejects.toThrow("did not answer");
    expect(readFileSync(join(folder, "asked"), "utf8")).toBe(`/pid ${pid} /T /F\n`);
  },
);
