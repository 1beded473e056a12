import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";

const said = (id: string, text: string) =>
  JSON.stringify({
    customer: "u1",
    id,
    conversation: "c",
    at: "2024-05-01",
    role: "customer",
    text,
  });

it("imports, searches, shows, forgets, exports and erases", async () => {
  const past = [said("a", "I live in Oslo"), "oops", said("b", "I have a cat")].join("\n");
  const dir = await testWorkspace({ files: { "past.jsonl": past } });
  const memory = (args: string[], input?: object[]) =>
    runCli(["--dir", dir, "memory", ...args], input);

  const imported = await memory(["import", join(dir, "past.jsonl")]);
  expect(imported).toMatchObject({ code: 2, stderr: expect.stringContaining("Line 2") });
  const asked = [{ customer: "u1", text: "cat" }, { customer: "U1", text: "cat" }, { text: "cat" }];
  const found = await memory(["search", "--top", "1", "--jsonl"], asked);
  expect(found.lines).toMatchObject([
    { hits: [{ kind: "message", id: "b", text: "I have a cat" }] },
    { hits: [] },
    { error: { code: "invalid_line" } },
  ]);
  expect((await memory(["show", "u1"])).stdout).toContain("home: I live in Oslo");
  expect((await memory(["forget", "u1", "my", "address"])).stdout).toContain("Facts forgotten: 1.");
  expect(JSON.parse((await memory(["export", "u1"])).stdout).memory.messages).toMatchObject([
    { id: "b" },
  ]);

  expect((await memory(["erase", "u1"])).code).toBe(2);
  const receipt = JSON.parse((await memory(["erase", "u1", "--yes"])).stdout);
  expect(receipt).toMatchObject({ keysDestroyed: 1, remains: expect.any(Array) });
  expect(await memory(["show", "u1"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no customer"),
  });
});
