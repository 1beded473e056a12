import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";
import { startModelServer } from "../../../testing/model-server.js";
import { scriptedByPurpose } from "../../../testing/models.js";
import {
  calling,
  marketReader,
  NO_FILES_OWED,
  QUIET,
  resultsIn,
  startMarket,
} from "../../../testing/tasks.js";
import { startSite } from "../../../testing/web.js";
import { LEASE_MS } from "../../store/index.js";

const idIn = (text: string, kind: string) => new RegExp(`${kind}_\\w+`).exec(text)?.[0] ?? "";

it.each([
  ["task", "run", "Do it"],
  ["research", "kettles"],
  ["eval", "tasks"],
])("names the missing setting for %s %s", async (...args) => {
  const { code, stderr } = await runCli(["--dir", await testWorkspace(), ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("models.chat")]);
});

it("asks, shows the plan, and runs the edited one", async () => {
  const dir = await testWorkspace({ files: QUIET });
  const steps = [{ id: "a", do: "Guess", tools: [], needs: [] }];
  const chat = scriptedByPurpose({
    "task.clarify": [{ object: { questions: ["Which sum?"] } }],
    "task.plan": [{ object: { steps, outOfScope: [] } }],
    "task.step": (request) => resultsIn(request)[0] ?? calling("run_javascript", { code: "6 * 7" }),
  });
  const task = (...args: string[]) =>
    runCli(["--dir", dir, "task", ...args], "", { models: { chat } });

  const asked = await task("run", "Do the sum", "--review");
  expect([asked.code, asked.stderr]).toEqual([1, expect.stringContaining("Question: Which sum?")]);
  const id = idIn(asked.stderr, "task");
  const { stdout: plan } = await task("answer", id, "Six times seven");

  const file = join(dir, "plan.yaml");
  writeFileSync(file, plan.replace("needs: []", "needs: [a]"));
  expect(await task("resume", id, "--plan", file)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("cycle"),
  });
  writeFileSync(file, plan.replace("tools: []", "tools: [run_javascript]"));
  expect(await task("resume", id, "--plan", file)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("42"),
  });
  expect((await task("export")).lines).toMatchObject([{ id }]);
});

it("marks in the list a task whose call was refused", async () => {
  const files = {
    "rapport.yaml": "tasks: { learn: false }\ntools: { folder: files }",
    "files/a.md": "A",
  };
  const dir = await testWorkspace({ files });
  const chat = scriptedByPurpose({
    ...NO_FILES_OWED,
    "task.plan": [
      {
        object: {
          steps: [{ id: "a", do: "Write", tools: ["write_file"], needs: [] }],
          outOfScope: [],
        },
      },
    ],
    "task.step": [calling("write_file", { path: "b.md", text: "B" }), "It was refused."],
  });
  const cli = (...args: string[]) => runCli(["--dir", dir, ...args], "", { models: { chat } });
  const id = idIn((await cli("task", "run", "Write it", "--no-questions")).stderr, "task");
  const [call = ""] = (await cli("approvals")).stdout.split(/\s/);
  await cli("approvals", "refuse", call);
  await cli("task", "resume", id);
  expect((await cli("task", "list")).stdout).toMatch(/done +\[call refused\] Write it/);
});

it("searches documents that nothing has indexed yet", async () => {
  const files = { ...QUIET, "knowledge/spa.md": "The sauna closes at 9 pm." };
  const steps = [{ id: "a", do: "Look it up", tools: ["search_documents"], needs: [] }];
  const chat = scriptedByPurpose({
    ...NO_FILES_OWED,
    "task.plan": [{ object: { steps, outOfScope: [] } }],
    "task.step": (request) =>
      resultsIn(request)[0] ?? calling("search_documents", { query: "sauna closes" }),
  });
  const args = ["--dir", await testWorkspace({ files }), "task", "run", "Sauna?", "--no-questions"];
  expect((await runCli(args, "", { models: { chat } })).stdout).toContain("9 pm");
});

it("writes a report's files, and exits 1 for an empty search and 3 for an outage", async () => {
  const { settings, state } = await startMarket();
  const dir = await testWorkspace({ files: { "rapport.yaml": JSON.stringify(settings) } });
  const research = () =>
    runCli(["--dir", dir, "research", "coffee machines", "--out", dir], "", {
      models: { chat: marketReader() },
    });

  const { code, stdout } = await research();
  expect([code, stdout]).toEqual([0, readFileSync(join(dir, "report.md"), "utf8")]);
  writeFileSync(join(dir, "report.md"), "My own notes.");
  expect(await research()).toMatchObject({ code: 2, stderr: expect.stringContaining("--force") });
  expect(readFileSync(join(dir, "report.md"), "utf8")).toBe("My own notes.");
  state.search = [];
  expect(await research()).toMatchObject({ code: 1, stdout: "" });
  state.search = 503;
  expect(await research()).toMatchObject({ code: 3, stdout: "" });
});

it("does not repeat a call that kill -9 cut off", async () => {
  let cutOff = () => {};
  const shop = await startSite(() => void cutOff());
  const model = await startModelServer([
    { toolCalls: [{ name: "refund", arguments: "{}" }] },
    "Refunded.",
  ]);
  onTestFinished(model.close);
  const settings = {
    models: { chat: { provider: "openai-compatible", url: model.url, model: "any" } },
    tools: { http: { refund: { purpose: "Refunds.", method: "POST", url: shop.url } } },
    tasks: { learn: false },
  };
  const plan = "steps: [{ id: a, do: Refund, tools: [refund] }]";
  const dir = await testWorkspace({
    files: { "rapport.yaml": JSON.stringify(settings), "plan.yaml": plan },
  });
  const { stderr } = await runCli([
    "--dir",
    dir,
    "task",
    "run",
    "Refund",
    "--plan",
    join(dir, "plan.yaml"),
  ]);

  const approve = ["--dir", dir, "approvals", "approve", idIn(stderr, "approval")];
  const child = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...approve], {
    stdio: "ignore",
  });
  cutOff = () => child.kill("SIGKILL");
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);

  const runtime = { now: () => Date.now() + 2 * LEASE_MS };
  const later = (...args: string[]) => runCli(["--dir", dir, ...args], "", { runtime });
  expect((await later("task", "resume", idIn(stderr, "task"))).stderr).toContain(
    "may or may not have happened",
  );
  const [unknown] = (await later("approvals", "--json")).lines;
  expect(await later("approvals", "settle", unknown.id, "happened")).toMatchObject({
    code: 0,
    stdout: "Refunded.\n",
  });
  expect([shop.requests.length, model.requests.length]).toEqual([1, 2]);
}, 120_000);
