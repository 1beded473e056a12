import { expect, it } from "vitest";
import { runCli } from "./app.js";
import { temporaryFolder } from "./store.js";

it("pulls both local models, outside any workspace", async () => {
  const { code, stdout, stderr } = await runCli(["--dir", temporaryFolder(), "models", "pull"]);
  expect(code, stderr).toBe(0);
  expect(stdout.match(/^\w+(?=: )/gm)?.sort()).toEqual(["embedding", "rerank"]);
});
