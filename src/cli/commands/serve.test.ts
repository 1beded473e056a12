import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";
import { serveDesk } from "../../../testing/server.js";
import { openApp } from "../../app.js";

function startServing(dir: string, ...flags: string[]) {
  const command = ["--import", "tsx", "src/cli/main.ts", "--dir", dir, "serve", "--port", "0"];
  const server = spawn(process.execPath, [...command, ...flags]);
  onTestFinished(() => void server.kill("SIGKILL"));
  return server;
}

test("serve prints a link, follows its folder, logs JSON and stops cleanly", {
  timeout: 120_000,
}, async () => {
  const dir = await testWorkspace();
  const key = (await runCli(["--dir", dir, "keys", "create", "--role", "admin"])).stdout;
  expect(key).toMatch(/^rk_\w+\n$/);
  const server = startServing(dir);
  const logged = text(server.stderr);
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const url = (await lines.next()).value.split(" ").at(-1);
  expect((await lines.next()).value).toContain(`${url}/sign-in#`);
  const added = await runCli(["--dir", dir, "people", "add", "wu@example.com", "--name", "Wu"]);
  expect(added.stdout).toContain(`${url}/sign-in#`);

  const get = async (path: string) =>
    (await fetch(url + path, { headers: { authorization: `Bearer ${key.trim()}` } })).text();
  writeFileSync(join(dir, "agents/default.yaml"), "name: Lan");
  mkdirSync(join(dir, "knowledge"), { recursive: true });
  writeFileSync(join(dir, "knowledge/spa.md"), "The sauna closes at 9 pm.");
  await expect.poll(() => get("/api/v1/agents"), { timeout: 70_000 }).toContain("Lan");
  await expect
    .poll(() => get("/api/v1/knowledge/search?q=sauna"), { timeout: 70_000 })
    .toContain("9 pm");

  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);
  expect(
    (await logged)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("settings reloaded");
});

test("serve stops without waiting for the jobs that it queued, and keeps them", async () => {
  const dir = await testWorkspace();
  const key = (await runCli(["--dir", dir, "keys", "create", "--role", "admin"])).stdout.trim();
  const server = startServing(dir, "--no-jobs");
  const [line] = await once(createInterface(server.stdout), "line");
  await fetch(`${line.split(" ").at(-1)}/api/v1/knowledge/documents?name=spa.md`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}` },
    body: "The sauna closes at 9 pm.",
  });
  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);

  const app = await openApp({ dir });
  const jobs = await app.store.db.selectFrom("jobs").select("name").execute();
  await app.close();
  expect(jobs).toContainEqual({ name: "knowledge.embed" });
});

test("a port that is taken is bad input", async () => {
  const { app, url } = await serveDesk();
  const { code, stderr } = await runCli(["--dir", app.dir, "serve", "--port", new URL(url).port]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("EADDRINUSE")]);
});

test("people and keys are managed from the command line", async () => {
  const { app, client } = await serveDesk();
  const cli = async (...args: string[]) =>
    (await runCli(["--dir", app.dir, ...args])).stdout.trim();
  const link = await cli("people", "add", "wu@example.com", "--name", "Wu");
  expect((await client()("POST /api/v1/session", { link: link.split("#")[1] })).status).toBe(204);
  expect(await cli("people", "list")).toContain("operator\twu@example.com\tWu");

  const keyed = client({
    authorization: `Bearer ${await cli("keys", "create", "--role", "customer")}`,
  });
  expect((await keyed("GET /v1/models")).status).toBe(200);
  await cli("keys", "revoke", (await cli("keys", "list")).split("\t")[0]);
  expect((await keyed("GET /v1/models")).status).toBe(401);
});
