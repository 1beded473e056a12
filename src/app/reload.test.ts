import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTestApp, runCli } from "../../testing/app.js";
import { openDesk } from "../../testing/desk.js";
import { requireKnownTools } from "./tools.js";

const rename = (dir: string, yaml: string) => writeFileSync(join(dir, "agents/default.yaml"), yaml);

test("an edit takes effect, and a broken one leaves the last good settings in force", async () => {
  const app = await openTestApp();
  for (const yaml of ["name: Lan", "nmae: Hua"]) {
    rename(app.dir, yaml);
    await app.reloading.refreshSettings();
    expect(app.conversations.agent().name).toBe("Lan");
  }
  expect(app.workspace.settings.problem?.message).toContain("agents/default.yaml:1");
});

test("once applied, a node follows the database and not its own folder", async () => {
  const node = await openDesk();
  const { dir } = node;
  rename(dir, "name: Lan");
  expect((await runCli(["--dir", dir, "apply"])).code).toBe(0);

  rename(dir, "name: Stale");
  rmSync(join(dir, "knowledge/pool.md"));
  await node.reloading.refreshSettings();
  await node.reloading.refreshDocuments();
  const synced = await runCli(["--dir", dir, "knowledge", "sync"]);
  expect(synced).toMatchObject({ code: 2, stderr: expect.stringContaining("rapport apply") });
  expect(node.conversations.agent().name).toBe("Lan");
  expect((await node.knowledge.status()).documents).toBe(3);
  expect((await openTestApp({ dir })).conversations.agent().name).toBe("Lan");

  await runCli(["--dir", dir, "apply", "--undo"]);
  await node.reloading.refreshSettings();
  expect(node.conversations.agent().name).toBe("Stale");
});

test("an edit that names an unknown tool is refused, and one with CR line ends is read", async () => {
  const app = await openTestApp();
  requireKnownTools(app);
  for (const yaml of ["name: Lan\rlanguage: zh\r", "name: Hua\ntools: { use: [nothing] }"]) {
    rename(app.dir, yaml);
    await app.reloading.refreshSettings();
    expect(app.conversations.agent()).toMatchObject({ name: "Lan", language: "zh" });
  }
  expect(app.workspace.settings.problem?.message).toContain('no tool named "nothing"');
});
