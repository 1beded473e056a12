import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTestApp, runCli } from "../../testing/app.js";
import { temporaryFolder } from "../../testing/store.js";
import { withScratchApp } from "../app/scratch.js";

const AGENT = "agents/default.yaml";
const FILES = { [AGENT]: "# Ours\nname: Ann # short\nlanguage: en\n" };

const set = (key, value) => ({ file: AGENT, path: [key], value });
const write = (app, text) => writeFileSync(join(app.dir, AGENT), text);
const read = (app) => readFileSync(join(app.dir, AGENT), "utf8");
const agent = (app) => app.conversations.agent();
const cli = (app, ...words) => runCli(["--dir", app.dir, ...words]);

async function edit({ versions }, ...edits) {
  return versions.edit({ revision: (await versions.draft()).revision, edits }, "Mei");
}

async function publish(app, ...edits) {
  return app.versions.publish(await edit(app, ...edits), "Mei");
}

test("a draft changes nothing until it is published, outlasts a restart, and can be rolled back", async () => {
  const app = await openTestApp({ files: FILES });
  const { revision } = await edit(app, set("name", "Bo"));
  await app.versions.refresh();
  expect(agent(app).name).toBe("Ann");
  expect(await app.versions.publish({ revision }, "Mei")).toEqual({ version: 2, failures: [] });
  expect(agent(app).name).toBe("Bo");
  expect(read(app)).toBe(FILES[AGENT]);
  expect((await app.say("Hello")).settingsVersion).toBe(2);
  expect(await withScratchApp({ dir: app.dir }, async (scratch) => agent(scratch).name)).toBe("Bo");

  const restarted = await openTestApp({ dir: app.dir });
  await restarted.versions.refresh();
  expect([agent(restarted).name, restarted.workspace.settings.version]).toEqual(["Bo", 2]);

  await expect(app.versions.restore({ number: 1, liveVersion: 1 }, "Li")).rejects.toThrow(
    "version 2 is live",
  );
  await app.versions.restore({ number: 1, liveVersion: 2 }, "Li");
  expect(agent(app).name).toBe("Ann");
  expect((await app.versions.list()).versions).toMatchObject([
    { number: 3, author: "Li", origin: "rollback", restores: 1 },
    { number: 2, author: "Mei", origin: "console" },
    { number: 1, author: null, origin: "folder" },
  ]);
  expect((await app.versions.diff(2)).changes).toEqual([
    { file: AGENT, path: ["name"], before: "Ann", after: "Bo" },
  ]);
});

test("two admins: different settings both save, and the same one saves nothing until chosen", async () => {
  const { versions } = await openTestApp({ files: FILES });
  const save = (edits, resolve?) => versions.edit({ revision: 1, edits, resolve }, "Li");
  await save([set("name", "Bo")]);
  await save([{ file: AGENT, text: `${FILES[AGENT]}# Why\ninstructions: Be brief.\n` }]);
  const late = [set("name", "Cy"), set("language", "zh")];
  const conflicts = [{ file: AGENT, path: ["name"], mine: "Cy", theirs: "Bo" }];
  expect(await save(late)).toEqual({ revision: 3, conflicts });
  expect(await save(late, { revision: 2, keep: "mine" })).toEqual({ revision: 3, conflicts });
  await save(late, { revision: 3, keep: "theirs" });
  expect((await versions.draft()).files.get(AGENT)).toBe(
    "# Ours\nname: Bo # short\nlanguage: zh\n# Why\ninstructions: Be brief.\n",
  );
  await expect(versions.publish({ revision: 3 }, "Li")).rejects.toThrow("draft has changed");
  await expect(versions.discard({ revision: 3 })).rejects.toThrow("draft has changed");
});

test("a draft that does not load names its line, and cannot be published", async () => {
  const app = await openTestApp({ files: FILES });
  for (const [file, text, line, cause] of [
    [AGENT, "name: Bo\nlanguage: 7\n", 2, "language"],
    [AGENT, "name: Bo\n\ntools:\n  use: [nothing]\n", 4, 'no tool named "nothing"'],
    ["prompts/nothing.md", "Hello", 1, "replaces no built-in prompt"],
  ]) {
    await expect(publish(app, { file, text })).rejects.toThrow(cause);
    const draft = await app.versions.draft();
    expect(draft).toMatchObject({ settings: undefined, problem: { file, line } });
    await app.versions.discard(draft);
  }
  await expect(edit(app, { file: AGENT, text: "name: Bo\n a: [" })).rejects.toThrow(`${AGENT}:1`);
  await expect(edit(app, set("handof", {}))).rejects.toThrow('Did you mean "handoff"?');
  expect((await app.versions.live()).number).toBe(1);
});

test("failed checks hold a publish back until they have been seen and overridden", async () => {
  const app = await openTestApp({ files: FILES });
  app.versions.beforePublish(async ({ settings }) => [
    { name: "greeting", detail: settings.agents.get("default").name },
  ]);
  app.versions.beforePublish(() => Promise.reject(new Error("No model.")));
  const failures = [
    { name: "greeting", detail: "Bo" },
    { name: "", detail: "No model." },
  ];
  const request = { ...(await edit(app, set("name", "Bo"))), override: true };
  expect(await app.versions.publish(request, "Mei")).toEqual({ version: null, failures });
  expect(await app.versions.publish(request, "Mei")).toEqual({ version: 2, failures });
  expect((await app.versions.list()).versions[0].overridden).toEqual(failures);
});

test("the folder's edits are merged, and a clash waits for a choice", async () => {
  const app = await openTestApp({ files: FILES });
  const { folder } = app.versions;
  await publish(app, set("name", "Bo"));
  write(app, "name: Ann\nlanguage: zh\n");
  await app.versions.refresh();
  expect(agent(app)).toMatchObject({ name: "Bo", language: "zh" });

  for (const [name, keep, wins] of [
    ["Cy", "live", "Bo"],
    ["Di", "files", "Di"],
  ]) {
    write(app, `name: ${name}\nlanguage: zh\ninstructions: From ${name}.\n`);
    await app.versions.refresh();
    expect(agent(app).name).toBe("Bo");
    expect(app.workspace.settings.problem.message).toContain(`files: "${name}"\n    live:  "Bo"`);
    await expect(folder.settle({ id: "other", keep }, "Li")).rejects.toThrow("have changed");
    await folder.settle({ id: (await folder.conflict()).id, keep }, "Li");
    await app.versions.refresh();
    expect(agent(app)).toMatchObject({ name: wins, instructions: `From ${name}.` });
    expect([app.workspace.settings.problem, await folder.conflict()]).toEqual([null, null]);
  }
});

test("a draft follows the live version, and never overwrites it unasked", async () => {
  const app = await openTestApp({ files: FILES });
  await edit(app, set("name", "Bo"), set("instructions", "Be brief."));
  write(app, "name: Cy\nlanguage: zh\n");
  await app.versions.refresh();
  const draft = await app.versions.draft();
  expect(draft.clashes).toEqual([{ file: AGENT, path: ["name"], mine: "Bo", theirs: "Cy" }]);
  await expect(app.versions.publish(draft, "Mei")).rejects.toThrow("Choose which to keep");
  await app.versions.settleClashes({ revision: draft.revision, keep: "theirs" });
  await publish(app);
  expect(agent(app)).toMatchObject({ name: "Cy", language: "zh", instructions: "Be brief." });
});

test("apply shows both sides of a clash, and pull overwrites no edit unasked", async () => {
  const app = await openTestApp({ files: FILES });
  await cli(app, "apply");
  await publish(app, set("name", "Bo"));
  expect((await cli(app, "apply")).stdout).toContain("version 2");
  expect((await cli(app, "pull")).stdout).toContain(AGENT);
  expect(read(app)).toBe("# Ours\nname: Bo # short\nlanguage: en\n");

  // Going back to the value that was last applied is an edit too.
  write(app, FILES[AGENT]);
  await publish(app, set("name", "Cy"));
  for (const command of ["apply", "pull"]) {
    const stderr = expect.stringMatching(/"Ann".*"Cy"|"Cy".*"Ann"/s);
    expect(await cli(app, command)).toMatchObject({ code: 2, stderr });
  }
  expect(read(app)).toBe(FILES[AGENT]);
  expect((await app.versions.folder.conflict()).origin).toBe("apply");
  expect((await cli(app, "apply", "--keep", "files")).stdout).toContain("version 4");

  await publish(app, set("language", "zh"));
  write(app, "name: Di\nlanguage: en\n");
  await cli(app, "pull", "--keep", "files");
  expect(read(app)).toBe("name: Di\nlanguage: zh\n");
  await cli(app, "pull", "--keep", "live");
  expect(read(app)).toBe("# Ours\nname: Ann # short\nlanguage: zh\n");
});

test("opening a workspace makes no version of its edits", async () => {
  const server = await openTestApp({ files: FILES });
  write(server, "name: Bo\n");
  const command = await openTestApp({ dir: server.dir });
  expect([agent(command).name, command.workspace.settings.version]).toEqual(["Bo", null]);
  expect((await server.versions.live()).number).toBe(1);
});

test("a backup keeps the versions and the draft", async () => {
  const app = await openTestApp({ files: FILES });
  await publish(app, set("name", "Bo"));
  await edit(app, set("name", "Cy"));
  const backup = (await cli(app, "backup", temporaryFolder())).stdout.trim();
  await publish(app);
  await app.close();
  expect((await cli(app, "restore", backup, "--yes")).stdout).toContain("Settings: version 2");
  const restored = await openTestApp({ dir: app.dir });
  expect(agent(restored).name).toBe("Bo");
  expect((await restored.versions.draft()).changes).toMatchObject([{ after: "Cy" }]);
});

test("filesOnly locks the console", async () => {
  const app = await openTestApp({ files: FILES });
  const draft = await edit(app, set("name", "Bo"));
  const path = join(app.dir, "rapport.yaml");
  writeFileSync(path, `${readFileSync(path, "utf8")}\nfilesOnly: true\n`);
  for (const attempt of [
    () => app.versions.publish(draft, "Mei"),
    () => edit(app, set("name", "Cy")),
    () => app.versions.restore({ number: 1, liveVersion: 2 }, "Mei"),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ code: "settings_locked" });
  }
});

test("what 0.1.0 applied becomes the first version", async () => {
  const old = await openTestApp({ files: FILES });
  const { files } = await old.versions.live();
  await old.store.write(async (tx) => {
    for (const table of ["settings_versions", "settings_drafts", "settings_source"]) {
      await tx.deleteFrom(table).execute();
    }
    const rows = [...files].map(([path, text]) => ({ path, text: text.replace("Ann", "Old") }));
    await tx.deleteFrom("versions").where("name", "=", "settings").execute();
    await tx.insertInto("published_files").values(rows).execute();
  });
  const app = await openTestApp({ dir: old.dir });
  await app.versions.refresh();
  expect(agent(app).name).toBe("Old");
  expect((await app.versions.list()).versions).toMatchObject([{ number: 1, origin: "apply" }]);
});
