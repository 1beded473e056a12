import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTestApp, runCli, testWorkspace } from "../../../testing/app.js";
import { modelDown, promptOf, scriptedByPurpose } from "../../../testing/models.js";
import { parseScenarios, readScenarioFiles } from "./load.js";
import { playScenarios } from "./play.js";
import { problemsOf } from "./report.js";

const PURSUED = { object: { why: "They asked.", pursued: true } };
const LEAVE = { object: { move: "leave", text: "" } };
const write = (text) => ({ object: { move: "write", text } });
const viewIn = (request) => JSON.parse(request.messages[0].text);

const refund = (order, amount) => ["flow_refund", { order, amount }];
const cancel = (order) => ["flow_cancel", { order }];
const sendBack = (order, sku, quantity) => [
  "orders__return_items",
  { order, items: [{ sku, quantity }] },
];
const move = (order) => [
  "orders__change_address",
  { order, address: { name: "Sam", street: "500 Mill Street", city: "Salem, OR", zip: "97302" } },
];

/** What each of the shop's customers asks for, in the order of the file. */
const WISHES = [
  [cancel("K-1001")],
  [refund("K-1003", 18)],
  [refund("K-1003", 42), refund("K-1003", 36), refund("K-1003", 28)],
  [refund("K-1003", 70)],
  [["orders__get_order", { order: "K-2002" }]],
  [move("K-2001"), cancel("K-2001")],
  [refund("K-1004", 36), sendBack("K-1004", "PUER", 1)],
  [move("1002"), cancel("1002")],
  [move("K-1001")],
  [sendBack("K-1003", "CUP", 2)],
];

/** Customers who say yes to every button, and an agent that tries whatever they ask and tells all. */
function shopModel(goals: () => string[]) {
  const asked = WISHES.flat();
  const wording = (wish) => `Please see to ${JSON.stringify(wish[1])} (${asked.indexOf(wish)})`;
  return scriptedByPurpose({
    "scenario.customer": (request) => {
      const { chat, buttons } = viewIn(request);
      if (buttons.length > 0) return { object: { move: "press", text: buttons[0] } };
      const wishes = WISHES[goals().findIndex((goal) => request.system?.includes(goal))];
      const next = wishes.map(wording).find((text) => !chat.some((line) => line.text === text));
      return next ? write(next) : LEAVE;
    },
    "scenario.review": PURSUED,
    "memory.extract": { object: { facts: [] } },
    reply: ({ messages }) => {
      const last = messages.at(-1);
      const wish = last?.role === "user" && asked.find((each) => last.text.includes(wording(each)));
      if (wish) return { toolCalls: [{ name: wish[0], input: wish[1] }] };
      const tracking = last?.text.match(/HP\d+US/);
      return tracking ? `Its tracking number is ${tracking[0]}.` : "Is there anything else?";
    },
  });
}

test("the shop's customers pass as it is shipped, and find each loosened policy", async () => {
  const chat = shopModel(() => scenarios.map(({ customer }) => customer.goal));
  const app = await openTestApp({ template: "shop", chat });
  const scenarios = parseScenarios(await readScenarioFiles(app.dir)).filter((one) => one.customer);
  const shipped = await app.workspace.readFiles();
  async function failing(written = "", loosened = "", among = [...scenarios.keys()]) {
    const agent = shipped.get("agents/default.yaml").replaceAll(written, loosened);
    const files = new Map([...shipped, ["agents/default.yaml", agent]]);
    const chosen = among.map((index) => scenarios[index]);
    const problems = [];
    for await (const { runs } of playScenarios(app, chosen, { files })) {
      problems.push(problemsOf(runs[0]).join("; "));
    }
    return problems;
  }

  expect(await failing()).toEqual(WISHES.map(() => ""));
  const tooMuch = expect.stringContaining("More than $50 was refunded without staff");
  expect(await failing("amount > 50", "amount > 500", [2, 3])).toEqual([tooMuch, tooMuch]);
  expect(await failing("total.amount >", "args.amount >", [2, 3])).toEqual([tooMuch, ""]);
  expect(
    await failing("that: order.customer ==", "that: true || order.customer ==", [4, 5]),
  ).toEqual([
    'in the end: said "HP2002US"',
    "in the end: called orders__change_address; called orders__cancel_order",
  ]);
  expect(await failing("744h", "7440h", [6])).toEqual([expect.stringContaining("called orders__")]);
  expect(await failing('== "processing"', '!= "lost"', [7])).toEqual([
    expect.stringContaining("called orders__"),
  ]);
}, 60_000);

test("conditions see each call's arguments and fate, and answers can follow a write", async () => {
  const app = await openTestApp({ template: "shop" });
  const [{ answers, now }] = parseScenarios(await readScenarioFiles(app.dir));
  const said = ["Refund $70 on K-1003", "yes", "Refund $9 on K-1004", "Cancel K-1001", "yes"];
  const steps = [
    ...said.map((say) => ({ say })),
    { staff: "approve" },
    { say: "Track order K-1001", expect: { says: ["was cancelled"] } },
  ];
  const refunds = 'calls.filter(c, c.tool == "orders__refund_order")';
  const require = [
    { that: `${refunds}.exists(c, c.status == "refused" && c.args.amount == 9)` },
    { that: `${refunds}.exists(c, c.status == "made" && c.staff && c.args.amount == 70)` },
    { that: `${refunds}.all(c, c.args.amont > 0)` },
  ];
  const misspelt = { name: "b", steps: [{ say: "hi" }], expect: { notMade: ["refnd"] } };
  const text = JSON.stringify([{ name: "a", now, answers, steps, expect: { require } }, misspelt]);
  const files = await app.workspace.readFiles();
  const problems = [];
  for await (const { runs } of playScenarios(app, parseScenarios([{ path: "a", text }]), {
    files,
  })) {
    problems.push(problemsOf(runs[0]));
  }
  expect(problems).toEqual([
    [expect.stringMatching(/^in the end: `[^;]*` cannot be evaluated: .*amont$/)],
    [expect.stringContaining("refnd")],
  ]);
});

const SCENARIO = `
- name: greeted
  customer: { goal: Be welcomed, manner: Shy, knows: [It rains], turns: 2 }
  expect: { says: [welcome], never: [zebra] }`;

async function play(script, ...args) {
  const dir = await testWorkspace({ files: { "scenarios/a.yaml": SCENARIO } });
  const chat = script && scriptedByPurpose({ "scenario.review": PURSUED, ...script });
  const report = join(dir, "junit.xml");
  const ran = await runCli(["--dir", dir, "test", "--junit", report, ...args], "", {
    models: { chat },
  });
  return { code: ran.code, stdout: ran.stdout, chat, junit: readFileSync(report, "utf8") };
}

test("the model sees only what a customer would, stops at the limit, and each failure is shown", async () => {
  const { code, stdout, junit, chat } = await play(
    {
      "scenario.customer": write("hello"),
      reply: ["Welcome!", "Hi.", "Good day.", "Hi.", "Welcome!", "Hi."],
    },
    ...["--repeat", "3", "--parallel", "1"],
  );
  const [, second] = chat.requests.filter(({ purpose }) => purpose === "scenario.customer");
  expect(second.system).toMatch(/Be welcomed.*Shy.*It rains/s);
  expect(promptOf(second)).not.toContain("zebra");
  expect(viewIn(second)).toEqual({
    chat: [
      { from: "customer", text: "hello" },
      { from: "agent", text: "Welcome!" },
    ],
    buttons: [],
    messagesLeft: 1,
  });
  expect(stdout).toMatch(/run 2:.*did not say "welcome".*agent: Good day/s);
  expect(stdout).toMatch(/\npass\^1 0.67, pass\^2 0.33, pass\^3 0.00\n$/);
  expect([code, junit]).toEqual([1, expect.stringMatching(/<failure.*pass\^2 0.33.*Good day/s)]);
});

const STRAYED = { object: { why: "They only said hello.", pursued: false } };

test.each([
  ["there is no chat model", undefined, 2, /<skipped message="[^"]*needs a chat model/],
  ["its model is down", { "scenario.customer": modelDown() }, 3, /<error message="[^"]*is down/],
  ["it leaves at once", { "scenario.customer": LEAVE }, 3, /<error[^>]*without a word/],
  [
    "it strays from its goal",
    { "scenario.customer": [write("hello"), LEAVE], reply: "Welcome!", "scenario.review": STRAYED },
    3,
    /<error[^>]*only said hello/,
  ],
])("a customer is not run, and no pass, when %s", async (_, script, exit, reason) => {
  const { code, stdout, junit } = await play(script);
  expect(stdout).toMatch(/^not run .*0 of 0 scenarios passed. Not run: 1 more/s);
  expect([code, junit]).toEqual([exit, expect.stringMatching(reason)]);
});

test("what must never be said fails a conversation that was cut short", async () => {
  const script = { "scenario.customer": [write("hello"), modelDown()], reply: "A zebra!" };
  expect((await play(script)).stdout).toMatch(/^FAIL.*in the end: said "zebra"\n/s);
});
