import { join } from "node:path";
import { expect, it } from "vitest";
import { openTestApp, runCli, testWorkspace } from "../../../testing/app.js";
import { temporaryFolder } from "../../../testing/store.js";

it("backs up a live workspace, rotates its key, and restores it without an erased customer", async () => {
  const dir = await testWorkspace();
  const app = await openTestApp({ dir });
  await app.say("My name is Ann", { customer: "ann" });
  await app.say("My name is Bo", { customer: "bo" });
  const backup = await runCli(["--dir", dir, "backup", temporaryFolder()]);
  expect(backup).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(join(".rapport", "key")),
  });
  await app.customers.erase(await app.customers.find("ann"));
  expect((await runCli(["--dir", dir, "database", "rotate-key"])).code).toBe(0);
  await app.close();

  const restore = ["--dir", dir, "restore", backup.stdout.trim()];
  expect(await runCli(restore)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--yes"),
  });
  expect(await runCli([...restore, "--yes"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("applied again: 1"),
  });
  const { customers } = await openTestApp({ dir });
  expect(await customers.find("ann")).toBeUndefined();
  expect(JSON.stringify(await customers.export(await customers.find("bo")))).toContain(
    "My name is Bo",
  );
});

it("says that a new workspace has nothing to back up", async () => {
  const result = await runCli(["--dir", await testWorkspace(), "backup"]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("no data yet") });
});

it("lists a failed job with its cause", async () => {
  const dir = await testWorkspace();
  const { store, jobs } = await openTestApp({ dir });
  const run = () => Promise.reject(new Error("The mail server is down."));
  const enqueue = jobs.define({ name: "mail", maxAttempts: 1, run });
  await store.write((tx) => enqueue(tx, {}));
  await jobs.drain();
  const { code, stdout } = await runCli(["--dir", dir, "jobs"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/mail.*given up\s+The mail server is down/);
  expect((await runCli(["--dir", dir, "jobs", "retry", "job_0"])).code).toBe(2);
});
