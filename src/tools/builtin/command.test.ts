import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { openTestToolbox, resultOf } from "../../../testing/tools.js";

const tools = { commands: ["node show.js", "no-such-program"] };

it("passes arguments as they are, with no shell and none of our secrets", async () => {
  const { use, dir } = await openTestToolbox({ tools });
  vi.stubEnv("SHOP_KEY", "secret");
  onTestFinished(() => void vi.unstubAllEnvs());
  const script = "console.log(process.argv[2], process.env.SHOP_KEY); process.exitCode = 3";
  writeFileSync(join(dir, "show.js"), script);
  const result = await use("run_command", { command: ["node", "show.js", "$HOME; echo *"] });
  expect(result.text).toBe("Exit code 3.\n$HOME; echo * undefined");
});

it("refuses what is not listed, without asking anyone", async () => {
  const { call } = await openTestToolbox({ tools });
  for (const command of [["node", "-v"], ["./node", "show.js"], ["node show.js"], []]) {
    expect(resultOf(await call("run_command", { command })).text).toContain("must start with");
  }
});

it("knows that a program which is not installed did nothing", async () => {
  const { use } = await openTestToolbox({ tools });
  const result = await use("run_command", { command: ["no-such-program"] });
  expect(result.error?.code).toBe("command_not_started");
});
