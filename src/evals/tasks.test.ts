import { expect, it } from "vitest";
import { fakeModels, scriptedByPurpose } from "../../testing/models.js";
import { calling, NO_FILES_OWED, resultsIn } from "../../testing/tasks.js";
import { evaluateTasks } from "./tasks.js";

const sql = (query: string) => ["sql_query", { sql: query }] as const;
const LOOK_UP = ["search_documents", { query: "days goods returned" }] as const;
const SOLUTIONS = [
  ["run_javascript", { code: "4817 * 293" }],
  [
    "run_javascript",
    {
      code: "const p = []; for (let n = 2; n < 200; n++) if (p.every((d) => n % d)) p.push(n); p.reduce((a, b) => a + b)",
    },
  ],
  LOOK_UP,
  ["search_documents", { query: "磨豆机的保修期" }],
  ["read_file", { path: "supplier.txt" }],
  sql("select sum(units) from sales where quarter = 'Q3'"),
  sql("select product from sales where quarter = 'Q3' order by units * price desc limit 3"),
  sql("select units * (price - 17) from sales where quarter = 'Q3' and product = 'Kettle'"),
  ["make_chart", { name: "visits", title: "Visits", points: [{ label: "May", value: 40 }] }],
  ["write_report", { name: "returns", title: "Returns", markdown: "It is 45 days." }],
] as const;

/** A report may state only a figure that was looked up. */
const callsOf = (solution) => (solution[0] === "write_report" ? [LOOK_UP, solution] : [solution]);

async function verdictsOf(solves: boolean) {
  let at = -1;
  const chat = scriptedByPurpose({
    ...NO_FILES_OWED,
    "task.plan": () => {
      const tools = callsOf(SOLUTIONS[++at]).map(([tool]) => tool);
      const steps = [{ id: "a", do: "Solve it", tools, needs: [] }];
      return { object: { steps, outOfScope: [] } };
    },
    "task.step": (request) => {
      if (!solves) return "All done.";
      const next = callsOf(SOLUTIONS[at])[resultsIn(request).length];
      return next ? calling(next[0], next[1]) : resultsIn(request)[0];
    },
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
