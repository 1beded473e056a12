import { expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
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
])("writes nothing for %s", async (markdown, quote, problem) => {
  const { write, tasks } = await setUp();
  expect((await write(markdown, quote)).text).toContain(problem);
  expect(await tasks.files.list("task")).toEqual([]);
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

it("leaves a chart with the task", async () => {
  const { use, tasks } = await setUp();
  await use("make_chart", { name: "sales", title: "Sales", points: [{ label: "May", value: 4 }] });
  expect(await tasks.files.list("task")).toMatchObject([
    { path: "sales.png", mediaType: "image/png" },
  ]);
});

it("keeps nothing of a customer's conversation for other work", async () => {
  const { use, tasks, customers } = await setUp();
  const customer = await customers.ensure("u1");
  expect((await use("write_report", { title: "T", markdown: "Hers" }, { customer })).ok).toBe(true);
  expect(await tasks.files.list("task")).toEqual([]);
  const saved = await use("save_to_memory", { topic: "a", conclusion: "b" }, { customer });
  expect(saved.error?.code).toBe("customer_data");
});
