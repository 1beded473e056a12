import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTestApp, runCli, testWorkspace } from "../../testing/app.js";
import { promptOf, scriptedModel } from "../../testing/models.js";
import { temporaryFolder } from "../../testing/store.js";
import { openWorkspace } from "./workspace.js";

test("init makes a workspace with schemas, and never overwrites one", async () => {
  const dir = join(temporaryFolder(), "desk");
  expect((await runCli(["init", dir, "--template", "hotel"])).code).toBe(0);
  expect(readFileSync(join(dir, ".gitignore"), "utf8")).toContain(".rapport/");
  const schema = JSON.parse(readFileSync(join(dir, ".rapport/schemas/agent.json"), "utf8"));
  expect(schema.properties).toHaveProperty("intents");

  const again = await runCli(["init", dir]);
  expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining("already exists") });
  expect((await openWorkspace(dir)).settings.current.region).toBe("CN");
});

test.each([
  [["init", "x", "--template", "../src"], "There is no template"],
  [["--dir", "/no/such/folder", "chat"], "is not a workspace"],
  [["chat", "--nonsense"], "unknown option"],
])("%j is bad input", async (args, message) => {
  expect(await runCli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test.each([
  [
    "agents/default.yaml",
    "name: Mei\nhandof: {}",
    'agents/default.yaml:2: handof is not a setting. Did you mean "handoff"?',
  ],
  ["rapport.yaml", "timeZone: Shanghai", "rapport.yaml:1: timeZone should be a time zone"],
  ["prompts/replies.md", "Hello", "replaces no built-in prompt"],
  ["prompts/reply.md", "Hello\n{{mesage}}", "prompts/reply.md:2: {{mesage}} is unknown"],
])("a mistake in %s is named, with no stack trace", async (path, text, message) => {
  const { code, stderr } = await runCli([
    "--dir",
    await testWorkspace({ files: { [path]: text } }),
    "chat",
  ]);
  expect(code).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("settings saved by Notepad read like any other", async () => {
  const dir = await testWorkspace();
  writeFileSync(join(dir, "agents/default.yaml"), Buffer.from("\uFEFFname: 小美\r\n", "utf16le"));
  expect((await openWorkspace(dir)).settings.current.agents.get("default")?.name).toBe("小美");
});

test("a broken edit leaves the last good settings in force", async () => {
  const { dir, settings, readFiles } = await openWorkspace(await testWorkspace());
  const edit = (text: string) => {
    writeFileSync(join(dir, "agents/default.yaml"), text);
    return settings.reload(async () => ({ files: await readFiles(), version: null }));
  };
  expect(await edit("name: Lin")).toBe("changed");
  expect(await edit("name: [")).toBe("refused");
  expect(settings.current.agents.get("default")?.name).toBe("Lin");
  expect(settings.problem?.message).toContain("agents/default.yaml:1");
});

test("the environment wins over .env", async () => {
  const dir = await testWorkspace({ files: { ".env": "A=file\nB=file" } });
  expect((await openWorkspace(dir, { A: "process" })).env).toEqual({ A: "process", B: "file" });
});

test("a workspace's prompt replaces ours, and braces in a message stay text", async () => {
  const chat = scriptedModel(["Hello."]);
  const files = {
    "prompts/reply.md": "They wrote {{message}}",
    "agents/default.yaml": "grounding: open\nmemory: { learn: [] }",
    "rapport.yaml": "understanding: { askModel: false }",
  };
  await (await openTestApp({ files, chat })).say("what is {{language}}?");
  expect(promptOf(chat.requests[0])).toContain("They wrote what is {{language}}?");
});
