import { expect, it } from "vitest";
import { fakeModels, scriptedByPurpose } from "../../testing/models.js";
import { calling, resultsIn } from "../../testing/tasks.js";
import { evaluateTasks } from "./tasks.js";

const sql = (query: string) => ["sql_query", { sql: query }] as const;
const SOLUTIONS = [
  ["run_javascript", { code: "4817 * 293" }],
  [
    "run_javascript",
    {
      code: "const p = []; for (let n = 2; n < 200; n++) if (p.every((d) => n % d)) p.push(n); p.reduce((a, b) => a + b)",
    },
  ],
  ["search_documents", { query: "days goods returned" }],
  ["search_documents", { query: "磨豆机的保修期" }],
  ["read_file", { path: "supplier.txt" }],
  sql("select sum(units) from sales where quarter = 'Q3'"),
  sql("select product from sales where quarter = 'Q3' order by units * price desc limit 3"),
  sql("select units * (price - 17) from sales where quarter = 'Q3' and product = 'Kettle'"),
  ["make_chart", { name: "visits", title: "Visits", points: [{ label: "May", value: 40 }] }],
  ["write_report", { name: "returns", title: "Returns", markdown: "It is 45 days." }],
] as const;

async function verdictsOf(solves: boolean) {
  let at = -1;
  const chat = scriptedByPurpose({
    "task.plan": () => {
      const steps = [{ id: "a", do: "Solve it", tools: [SOLUTIONS[++at][0]], needs: [] }];
      return { object: { steps, outOfScope: [] } };
    },
    "task.step": (request) =>
      solves ? (resultsIn(request)[0] ?? calling(SOLUTIONS[at][0], SOLUTIONS[at][1])) : "All done.",
  });
  const verdicts = [];
  for await (const verdict of evaluateTasks(fakeModels({ chat }))) verdicts.push(verdict);
  return verdicts;
}

it("has ten tasks that the right calls solve", async () => {
  expect((await verdictsOf(true)).map(({ passed, reason }) => reason ?? passed)).toEqual(
    Array(10).fill(true),
  );
}, 60_000);

it("passes none of them on a model's word", async () => {
  expect((await verdictsOf(false)).map(({ passed }) => passed)).toEqual(Array(10).fill(false));
});
