import { expect, it } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { scriptedByPurpose } from "../testing/models.js";
import { marketReader, obedient, startMarket, textTool } from "../testing/tasks.js";

const openStage = browserSuite();

it("takes a task through a question, an edit of its plan and an approval in the inbox", async () => {
  const steps = [{ id: "greet", do: "send hello", tools: ["send"], needs: [] }];
  const chat = scriptedByPurpose({
    "task.clarify": [{ object: { clear: false, questions: ["To whom?"] } }],
    "task.plan": [{ object: { steps, outOfScope: [] } }],
    "task.step": obedient,
  });
  const { app, openConsole } = await openStage({ chat, settings: { tasks: { learn: false } } });
  const sent: string[] = [];
  app.toolbox.register(textTool("send", "send", (text) => sent.push(text)));
  app.jobs.start();
  const page = await openConsole("/tasks");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();

  await press("New task");
  await page.getByLabel("Goal").fill("Greet them");
  await press("Start");
  await page.getByLabel("To whom?").fill("Ada");
  await press("Answer");
  await press("Edit plan");
  await page.getByLabel("Step greet").fill("send <b>hi</b>");
  await press("Save");
  await press("Run this plan");
  await page.getByRole("button", { name: "Approve" }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);

  const taskUrl = page.url();
  await page.getByRole("link", { name: "Inbox" }).click();
  await press("Approvals (1)");
  await page.getByRole("dialog").getByText("<b>hi</b>", { exact: true }).waitFor();
  await press("Approve");
  await expect.poll(() => sent, { timeout: 20_000 }).toEqual(["<b>hi</b>"]);
  await page.goto(taskUrl);
  await page.getByRole("heading", { name: "Result" }).waitFor();
});

it("shows research as a graph, and opens its report", async () => {
  const { settings } = await startMarket();
  const { app, openConsole } = await openStage({ chat: marketReader(), settings });
  const { id } = await app.tasks.research({ product: "smart coffee machines" });
  const page = await openConsole(`/tasks?id=${id}`, { viewport: { width: 1400, height: 1500 } });
  await page.getByRole("button", { name: /Not started Find pages/ }).waitFor();

  await app.tasks.run(id);
  const report = await page
    .getByRole("link", { name: "report.html" })
    .evaluate((link) => link.href);
  await page.getByRole("button", { name: /read-3/ }).click();
  await page
    .getByText(/Sent back, and 2 then left out/)
    .first()
    .waitFor();

  await page.goto(report);
  expect(await page.getByRole("row", { name: /Price \$129.*\$349/ }).count()).toBe(1);
});

it("shows a task as queued, takes a reason for a refusal, and marks the task in the list", async () => {
  const chat = scriptedByPurpose({ "task.step": obedient });
  const { app, openConsole } = await openStage({ chat, settings: { tasks: { learn: false } } });
  app.toolbox.register(textTool("send", "send", () => {}));
  const plan = { steps: [{ id: "greet", do: "send hello", tools: ["send"] }] };
  const { id } = await app.tasks.start({ goal: "Greet them", plan });
  const page = await openConsole("/tasks");
  await page.getByRole("row", { name: /Greet them Queued/ }).waitFor();

  await app.tasks.run(id);
  await page.getByRole("link", { name: "Greet them" }).click();
  await page.getByRole("button", { name: "Refuse", exact: true }).click();
  await page.getByLabel("Reason").fill("Wrong address");
  await page.keyboard.press("Enter");
  await page.getByLabel("Reason").waitFor({ state: "detached" });
  await app.tasks.run(id);
  expect(JSON.stringify(await app.tasks.events(id))).toContain("Wrong address");
  await page.getByRole("link", { name: "All tasks" }).click();
  await page.getByRole("row", { name: /Done, call refused/ }).waitFor();
});
