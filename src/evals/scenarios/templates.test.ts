import { expect, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";

test.each(["shop", "hotel", "adviser", "companion"])(
  "the scenarios of %s pass with no model of any kind",
  async (template) => {
    const { code, stdout, stderr } = await runCli([
      "--dir",
      await testWorkspace({ template }),
      "test",
    ]);
    expect(stdout + stderr).toMatch(/\n(\d+) of \1 scenarios passed/);
    expect(code).toBe(0);
  },
  120_000,
);
