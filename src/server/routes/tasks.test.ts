import { expect, it } from "vitest";
import { scriptedByPurpose } from "../../../testing/models.js";
import { openTestServer } from "../../../testing/server.js";
import { marketReader, obedient, QUIET, startMarket, textTool } from "../../../testing/tasks.js";

it("researches from request to report, against a search server and a site", async () => {
  const { settings } = await startMarket();
  const server = await openTestServer({
    chat: marketReader(),
    files: { "rapport.yaml": JSON.stringify(settings) },
  });
  const staff = await server.as("operator");
  const { body } = await staff("POST /api/v1/research", { product: "smart coffee machines" });
  const draining = server.app.jobs.drain();

  const tools = new Set();
  for await (const { step, text, tool } of await staff.follow(`/api/v1/tasks/${body.id}/events`)) {
    tools.add(tool);
    if (step === "report" && text === "Done.") break;
  }
  await draining;

  expect(tools).toEqual(new Set(["web_search", "fetch_page", undefined]));
  const task = await staff(`GET /api/v1/tasks/${body.id}`);
  expect(task.body).toMatchObject({
    status: "done",
    files: [{ path: "report.html" }, { path: "report.md" }],
  });
  const report = await staff(`GET /api/v1/tasks/${body.id}/file?path=report.html`);
  expect(report.text).toContain("The Kaffo Pro costs $349.");
  const page = await staff(`GET /api/v1/pages/${/page_\w+/.exec(report.text)?.[0]}`);
  expect(page.body.text).toContain("The Brewly One costs $129.");
  expect(report.headers.get("content-security-policy")).toMatch(/^sandbox;/);
});

it("lets staff alone decide a call, and only once", async () => {
  const server = await openTestServer({
    chat: scriptedByPurpose({ "task.step": obedient }),
    files: QUIET,
  });
  const sent: string[] = [];
  server.app.toolbox.register(textTool("send", "send", (text) => sent.push(text)));
  const [staff, customer] = [await server.as("operator"), await server.as("customer")];
  const request = (needs: string[]) => ({
    goal: "Greet",
    plan: { steps: [{ id: "a", do: "send hi", tools: ["send"], needs }] },
  });
  expect((await staff("POST /api/v1/tasks", request(["a"]))).body.error.code).toBe("invalid_plan");
  await staff("POST /api/v1/tasks", request([]));
  await server.app.jobs.drain();

  const [{ id, args }] = (await staff("GET /api/v1/approvals")).body.approvals;
  expect(args).toEqual({ text: "hi" });
  const statuses = [];
  for (const caller of [customer, staff, staff]) {
    statuses.push((await caller(`POST /api/v1/approvals/${id}`, { approve: true })).status);
  }
  await server.app.jobs.drain();
  expect([statuses, sent]).toEqual([[403, 200, 409], ["hi"]]);
});
