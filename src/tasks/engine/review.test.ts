import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { promptOf, scriptedByPurpose } from "../../../testing/models.js";
import { calling, resultsIn } from "../../../testing/tasks.js";
import { dayIn, formatDay } from "../../text/index.js";
import { hasRefusal } from "../task.js";

const SALES = `quarter,total\n${"Q2,24.10\nQ3,21.015\n".repeat(2000)}`;
const declared = (written: string[], missing: string[] = []) => ({ object: { written, missing } });
const writing = (path: string, text: string) => calling("write_file", { path, text });

async function setUp(script: Parameters<typeof scriptedByPurpose>[0]) {
  const chat = scriptedByPurpose(script);
  const settings = {
    timeZone: "Asia/Shanghai",
    tools: { folder: "files" },
    tasks: { learn: false },
  };
  const files = {
    "rapport.yaml": JSON.stringify(settings),
    "files/sales.csv": SALES,
    "files/plan.md": "# Plan\nOld line\n",
    "knowledge/returns.md": "# Returns\n\n## Time\n\nWithin 45 days.\n\n## Cost\n\nFree.",
  };
  const app = await openTestApp({ chat, files });
  async function run(tools: string[], more = {}) {
    const plan = { steps: [{ id: "a", do: "Do it", tools }] };
    return app.tasks.run((await app.tasks.start({ goal: "Sum up", plan, ...more })).id);
  }
  async function decide(id: string, approve: boolean) {
    const [call] = await app.runs.approvals.list({ run: id, status: "pending" });
    await app.runs.approvals.decide(call.id, { approve, by: "Ada" });
    return app.tasks.run(id);
  }
  const last = (purpose: string) => chat.requests.findLast((one) => one.purpose === purpose);
  return { ...app, run, decide, last };
}

it.each([
  ["I have written q-summary.md.", [], declared(["q-summary.md"])],
  ["总结已保存。", ["write_file"], declared(["总结"])],
  ["I could not write it.", ["write_file"], declared([], ["q-summary.md"])],
])("does not end as done on “%s” with no call", async (answer, tools, declaration) => {
  const steps = [{ id: "b", do: "Again", tools, needs: [] }];
  const { run } = await setUp({
    "task.step": answer,
    "task.files": declaration,
    "task.plan": { object: { steps, outOfScope: [] } },
  });
  expect(await run(tools)).toMatchObject({ status: "failed", error: { code: "file_not_written" } });
});

it("sends a claim back, shows the write as a diff, and gives the file to the task and the judge", async () => {
  const { run, decide, last, tasks, toolbox, runs, dir } = await setUp({
    "task.step": [
      "I updated plan.md.",
      writing("./plan.md", "# Plan\nNew line\n"),
      "I updated plan.md.",
    ],
    "task.files": [declared(["plan.md"])],
    "task.judge": [{ object: { reason: "Good.", grade: 5 } }],
  });
  const { id } = await run(["write_file"], { rubric: "It is updated." });
  const diff = " # Plan\n-Old line\n+New line";
  const [call] = await runs.approvals.list({ run: id });
  expect(await toolbox.fileChangeOf(call)).toMatchObject({ replaces: true, diff });

  expect((await decide(id, true)).status).toBe("done");
  expect(readFileSync(join(dir, "files/plan.md"), "utf8")).toContain("New line");
  expect(await tasks.files.list(id)).toMatchObject([{ path: "plan.md", step: "a", diff }]);
  expect(promptOf(last("task.judge"))).toContain("File plan.md:\n# Plan\nNew line");
});

it("shows a refused step as refused, and lets it claim nothing", async () => {
  const { run, decide, tasks } = await setUp({
    "task.step": [writing("a.md", "A"), "Saved as a.md.", "a.md was refused."],
    "task.files": [declared(["a.md"]), declared([], ["a.md"])],
  });
  const task = await decide((await run(["write_file"])).id, false);
  expect(task).toMatchObject({ result: "a.md was refused.", steps: [{ status: "refused" }] });
  expect(hasRefusal(task)).toBe(true);
  expect(await tasks.files.list(task.id)).toEqual([]);
});

it("computes over a whole table, sends a wrong percentage back and accepts the right one", async () => {
  const code = `["Q2", "Q3"].map((q) => Math.round(files["sales.csv"].filter((row) => row.quarter === q).reduce((sum, row) => sum + Number(row.total), 0))).join(" and ")`;
  const { run, last } = await setUp({
    "task.step": [
      calling("analyze_files", { paths: ["sales.csv"], code }),
      "Sales are down 14.2%.",
      "Sales are down 12.8% [= (48200 - 42030) / 48200 * 100].",
    ],
  });
  const task = await run(["analyze_files"]);
  expect(task).toMatchObject({ result: "Sales are down 12.8%.", unsupported: [] });
  expect(promptOf(last("task.step"))).toMatch(
    /Today is \w+day, \d{4}-\d\d-\d\d, in the time zone Asia\/Shanghai[\s\S]*4000 rows[\s\S]*48200 and 42030[\s\S]*No tool gave 14.2%/,
  );
});

it("reads a whole document, and a long file in large parts", async () => {
  const { run, last, knowledge } = await setUp({
    "task.step": [
      calling("read_document"),
      (request) => calling("read_document", { id: resultsIn(request)[0].split(": ")[0] }),
      calling("read_file", { path: "sales.csv" }),
      "Read.",
    ],
  });
  await knowledge.sync();
  await run(["read_document", "read_file"]);
  const [, document, file] = resultsIn(last("task.step"));
  expect(document).toMatch(/Time\nWithin 45 days[\s\S]*Cost\nFree/);
  expect(file).toContain("read_result");
  expect(file.length).toBeGreaterThan(5000);
});

it("is queued until it is taken up, and takes yesterday's date as known", async () => {
  const { tasks } = await setUp({ "task.step": () => ({ text: `None on ${yesterday}.` }) });
  const plan = { steps: [{ id: "a", do: "Do it" }] };
  const { id, queued, createdAt } = await tasks.start({ goal: "Sum up", plan });
  const yesterday = formatDay(dayIn("Asia/Shanghai", createdAt) - 1);
  expect(queued).toBe(true);
  expect(await tasks.run(id)).toMatchObject({ status: "done", queued: false, unsupported: [] });
});
