import { expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { promptOf, scriptedByPurpose } from "../../../testing/models.js";
import { calling, obedient, resultsIn, textTool } from "../../../testing/tasks.js";
import type { TaskRequest } from "../index.js";

const LESSON = "Read the manual before calling look.";

async function setUp(script: Parameters<typeof scriptedByPurpose>[0] = {}) {
  const chat = scriptedByPurpose({
    "task.step": obedient,
    "task.judge": { object: { reason: "Thin.", grade: 4 } },
    "task.reflect": {
      object: { lessons: [LESSON, "Always write first to ada@example.com about kettles."] },
    },
    ...script,
  });
  const { tasks, toolbox, store } = await openTestApp({ chat });
  toolbox.register(textTool("look", "read", () => {}));
  const plan = { steps: [{ id: "a", do: "look Lovelace", tools: ["look", "save_to_memory"] }] };
  const run = async (goal: string, more: Partial<TaskRequest> = {}) =>
    tasks.run((await tasks.start({ goal, plan, ...more })).id);
  const last = (purpose: string) =>
    promptOf(chat.requests.findLast((request) => request.purpose === purpose));
  return { tasks, store, run, last };
}

it("scores the outcome by a rubric, or by a reference without a model", async () => {
  const { run, last } = await setUp();
  expect((await run("Kettles", { rubric: "Names a brand" })).score).toMatchObject({
    outcome: 0.75,
    process: 1,
  });
  expect(last("task.judge")).toContain("Names a brand");
  const { score } = await run("Kettles", { reference: ["LOVELACE", "Love"] });
  expect(score).toMatchObject({ outcome: 0.5, judgedBy: "reference", reason: "It lacks: Love." });
});

it("keeps lessons free of the task's words, and recalls them for similar tasks only", async () => {
  const { run, last, tasks, store } = await setUp();
  await run("Compare kettle sales for Ada Lovelace");
  expect(last("task.reflect")).not.toMatch(/lovelace|kettle/i);
  expect(
    JSON.stringify(await store.db.selectFrom("task_lessons").selectAll().execute()),
  ).not.toMatch(/lovelace|example/i);

  await run("Compare toaster sales");
  expect(last("task.step")).toContain(LESSON);
  expect((await tasks.lessons())[0].weight).toBeGreaterThan(0.5);
  await run("Write a poem");
  expect(last("task.step")).not.toContain(LESSON);
});

it("retires a lesson that goes with bad outcomes, and does not learn it again", async () => {
  const { run, tasks } = await setUp();
  for (let times = 0; times < 4; times++) await run("Compare sales", { reference: ["never said"] });
  expect(await tasks.lessons()).toMatchObject([{ uses: 3, retired: true }]);
  expect((await run("Compare sales")).lessons).toEqual([]);
});

it("hands a saved conclusion to a later task on that topic", async () => {
  const saving = calling("save_to_memory", {
    topic: "水壶销量",
    conclusion: "第三季度卖出 410 台",
  });
  const { run, last } = await setUp({ "task.step": (request) => resultsIn(request)[0] ?? saving });
  await run("分析水壶销量");
  const later = await run("本季度的水壶销量如何");
  expect(last("task.step")).toMatch(/Compare it with what you find now:\n- .*410 台/);
  expect(later.result).toMatch(/Compare it with:\n.*410 台/);
  expect((await run("写一首诗")).recalled).toEqual([]);
});

it("reports misuse by tool, and exports scored runs", async () => {
  const { run, tasks } = await setUp({
    "task.step": [calling("look", { txt: "x" }), calling("look", { text: "x" }), "Found."],
  });
  await run("Kettles");
  expect(await tasks.toolReport()).toMatchObject([
    {
      tool: "look",
      calls: 2,
      failed: 1,
      errors: [{ code: "invalid_arguments", args: { txt: "x" } }],
    },
  ]);

  const exported: object[] = [];
  for (const least of [0.5, 0.9]) for await (const line of tasks.export(least)) exported.push(line);
  const roles = ["system", "user", "assistant", "tool", "assistant", "tool", "assistant"];
  expect(exported).toMatchObject([
    { score: { outcome: 0.75 }, messages: roles.map((role) => ({ role })) },
  ]);
});
