import { expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { promptOf, scriptedByPurpose } from "../../../testing/models.js";
import { calling, NO_FILES_OWED, QUIET, resultsIn, stepOf } from "../../../testing/tasks.js";
import type { ChatRequest } from "../../models/index.js";

const write = (path: string, content: string, basedOn = 0) =>
  calling("write_shared_file", { path, content, basedOn });

const PAIR = `
roles:
  ping: { instructions: You are ping. }
  pong: { instructions: You are pong. }
plan:
  steps: [{ id: start, role: ping, do: Begin }]
`;

async function runTeam(team: string, answer: (request: ChatRequest) => unknown, limits = {}) {
  const chat = scriptedByPurpose({ ...NO_FILES_OWED, "task.step": answer as never });
  const { tasks } = await openTestApp({ chat, files: { ...QUIET, "teams/pair.yaml": PAIR } });
  const task = await tasks.run((await tasks.start({ goal: "A site for a café", team, limits })).id);
  return { task, tasks, chat };
}

it("builds a site, and sends what the tester and the checks find back for repair", async () => {
  let reviews = 0;
  const { task, tasks } = await runTeam("site", (request) => {
    const [work, results] = [stepOf(request), resultsIn(request)];
    if (work.includes("styles.css") && results.length < 2) {
      return write("index.html", "<title>Café</title><script src=api.js></script>", results.length);
    }
    if (results.length > 0) return results.join(" ");
    if (work.startsWith("Write spec")) return write("spec.md", "A menu.");
    if (work.includes("write api.js")) return write("api.js", "const menu = [];");
    if (work.includes("write index.html"))
      return write("index.html", "<title>Café</title><link href=styles.css>");
    if (work.includes("The menu is empty")) return write("api.js", "const menu = ['Tea'];", 1);
    return reviews++ === 0
      ? calling("report_finding", { role: "backend", problem: "The menu is empty." })
      : "All works.";
  });

  expect(task).toMatchObject({ status: "done", result: "All works." });
  const repairs = task.steps.slice(4);
  expect(repairs.map(({ id }) => id)).toEqual([
    "test-repair1-backend",
    "test-repair1-frontend",
    "test-again1",
  ]);
  expect(repairs[1].result).toContain("Error (file_changed): index.html is at version 1");
  const versions = (await tasks.files.list(task.id)).map(
    ({ path, version }) => `${path} ${version}`,
  );
  expect(versions).toEqual(["api.js 2", "index.html 2", "spec.md 1"]);
  expect(Buffer.from((await tasks.files.read(task.id, "api.js", 1)).bytes).toString()).toBe(
    "const menu = [];",
  );
});

it("stops repairing after two rounds, and says what is still open", async () => {
  const { task } = await runTeam("site", () => "Fine.");
  expect(task.steps.filter(({ role }) => role === "tester")).toHaveLength(3);
  expect(task.result).toMatch(/Still open[\s\S]*no index.html/);
});

it("shows a new plan the work that was still to come, and keeps its review", async () => {
  const steps = [{ id: "all", role: "frontend", do: "Build it", tools: [], needs: [] }];
  const chat = scriptedByPurpose({
    ...NO_FILES_OWED,
    "task.plan": [{ object: { steps, outOfScope: [] } }],
    "task.step": (request) => (stepOf(request).startsWith("Write spec") ? "" : "Fine."),
  });
  const { tasks } = await openTestApp({ chat, files: QUIET });
  const task = await tasks.run((await tasks.start({ goal: "A site", team: "site" })).id);

  const replan = chat.requests.find(({ purpose }) => purpose === "task.plan");
  expect(promptOf(replan)).toMatch(/still to come[\s\S]*write api.js/);
  expect(task.result).toMatch(/Still open[\s\S]*no index.html/);
});

function passItOn(request: ChatRequest) {
  const role = request.system?.includes("You are ping") ? "pong" : "ping";
  const mayAsk = request.tools?.some(({ name }) => name === "ask_role");
  return (
    resultsIn(request)[0] ?? (mayAsk ? calling("ask_role", { role, question: "You?" }) : "Mine.")
  );
}

it("ends two roles that keep asking each other", async () => {
  const { task } = await runTeam("pair", passItOn);
  expect(task).toMatchObject({ status: "done", result: "Mine.", spent: { steps: 5 } });
  expect(task.steps.filter(({ askedBy }) => askedBy)).toHaveLength(2);
});

it("charges a child step to the task's budget", async () => {
  const { task, chat } = await runTeam("pair", passItOn, { steps: 2 });
  expect([task.status, chat.requests.length]).toEqual(["partial", 2]);
});

it.each(["../x", "/etc/x", "a/../../x", "a\\..\\x"])("keeps no shared file at %s", async (path) => {
  const answers = [write(path, "x"), write("ok.md", "x"), "Done."];
  const { task, tasks } = await runTeam("pair", () => answers.shift());
  expect((await tasks.files.list(task.id)).map((file) => file.path)).toEqual(["ok.md"]);
});

it("keeps no new version of the same text, and tells a role that repeats it to answer", async () => {
  const answers = [write("a.md", "x"), write("a.md", "x"), "Done."];
  const { task, tasks, chat } = await runTeam("pair", () => answers.shift());
  expect(await tasks.files.list(task.id)).toMatchObject([{ version: 1 }]);
  expect(promptOf(chat.requests[2])).toContain("Call no more tools");
});

it("names the file and the fault of a broken team", async () => {
  const files = { "teams/pair.yaml": PAIR.replace("role: ping", "role: pang") };
  await expect(openTestApp({ files })).rejects.toThrow(/teams\/pair.yaml.*"pang"/s);
});
