import { expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { scriptedByPurpose } from "../../../testing/models.js";
import { calling, resultsIn, startMarket } from "../../../testing/tasks.js";
import { resultOf } from "../../../testing/tools.js";

async function setUp() {
  const app = await openTestApp();
  const page = await app.evidence.keep({
    url: "https://shop.example",
    title: "Shop",
    text: "It costs $29.",
  });
  async function use(name: string, args: object, more = {}) {
    const [tool] = await app.toolbox.resolve([name]);
    return resultOf(
      await app.toolbox.call(tool, args, { place: { run: "task", name: "a/1", ...more } }),
    );
  }
  const write = (markdown: string, quote = "It costs $29.") =>
    use("write_report", { title: "Prices", markdown, sources: [{ page: page.id, quote }] });
  return { ...app, use, write };
}

it.each([
  ["It is $19 [1].", undefined, "states $19"],
  ["It is $19. [1]", undefined, "states $19"],
  ["It is $19 [1].", "It costs $19.", "does not hold the words"],
  ["It is $29 [2].", undefined, "[2] names no source"],
  ["It is $29 [1]. Its rival is $19.", undefined, "Nothing supports $19."],
  ["| Brand | Share |\n|---|---|\n| Ours | 40% |", undefined, "Nothing supports 40%."],
])("writes nothing for %s", async (markdown, quote, problem) => {
  const { write, tasks } = await setUp();
  expect((await write(markdown, quote)).text).toContain(problem);
  expect(await tasks.files.list("task")).toEqual([]);
});

it("takes uncited figures from the goal and the team's tools, but not from the web", async () => {
  const { settings, site } = await startMarket();
  const report = (markdown: string) => calling("write_report", { title: "Profit", markdown });
  const moves = [
    calling("run_javascript", { code: "410 * 22" }),
    calling("fetch_page", { url: `${site.url}/kaffo` }),
    report("410 kettles made $9,020, up 12%. Kaffo costs $349."),
    report("410 kettles made $9,020."),
    "They made $9,020.",
  ];
  const chat = scriptedByPurpose({ "task.step": moves });
  const files = { "rapport.yaml": JSON.stringify(settings) };
  const { tasks } = await openTestApp({ chat, files });
  const tools = ["run_javascript", "fetch_page", "write_report"];
  const plan = { steps: [{ id: "a", do: "Report", tools }] };
  const task = await tasks.run((await tasks.start({ goal: "Profit on 410 kettles", plan })).id);

  expect(resultsIn(chat.requests[4]).slice(2)).toEqual([
    expect.stringContaining("Nothing supports 12%, $349."),
    "report.md and report.html are written.",
  ]);
  expect(task.unsupported).toEqual([]);
});

it("links citations, and lets no markup or foreign image through", async () => {
  const { write, tasks } = await setUp();
  await write(
    "It is $29 [1].\n\n<script>x()</script> [a](javascript:x()) ![b](https://x.example/b.png) ![c](c.png)",
  );
  const html = Buffer.from((await tasks.files.read("task", "report.html")).bytes).toString();
  expect(html).toContain('<a href="#source-1">[1]</a>');
  expect(html).toContain('<img src="c.png"');
  expect(html).not.toMatch(/<script|javascript:|x\.example/);
});

it("leaves a chart with the task, and puts it into a report that shows it", async () => {
  const { use, write, tasks } = await setUp();
  await use("make_chart", { name: "sales", title: "Sales", points: [{ label: "May", value: 4 }] });
  expect(await tasks.files.list("task")).toMatchObject([
    { path: "sales.png", mediaType: "image/png" },
  ]);
  await write("![Sales](sales.png)");
  const html = Buffer.from((await tasks.files.read("task", "report.html")).bytes).toString();
  expect(html).toContain('<img src="data:image/png;base64,iVBOR');
});

it("takes a conversation's figures from what its tools returned", async () => {
  const { use, runs, customers } = await setUp();
  const customer = await customers.ensure("u1");
  const write = () =>
    use("write_report", { title: "Bill", markdown: "You owe $73." }, { customer });
  expect((await write()).ok).toBe(false);
  const place = { run: "task", name: "a/0", customer };
  await runs.steps.once(place, async () => ({ ok: true, text: "Total: $73" }));
  expect((await write()).ok).toBe(true);
});

it("keeps nothing of a customer's conversation for other work", async () => {
  const { use, tasks, customers } = await setUp();
  const customer = await customers.ensure("u1");
  expect((await use("write_report", { title: "T", markdown: "Hers" }, { customer })).ok).toBe(true);
  expect(await tasks.files.list("task")).toEqual([]);
  const saved = await use("save_to_memory", { topic: "a", conclusion: "b" }, { customer });
  expect(saved.error?.code).toBe("customer_data");
});
