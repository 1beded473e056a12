import { expect, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";

test.each(["shop", "hotel", "adviser", "companion"])(
  "the scenarios of %s pass with the local models",
  async (template) => {
    const dir = await testWorkspace({ template, localModels: true });
    const { code, stdout } = await runCli(["--dir", dir, "test"]);
    expect(stdout).toMatch(/\n(\d+) of \1 scenarios passed/);
    expect(code).toBe(0);
  },
  300_000,
);
