import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sampleOrders } from "../../../templates/shop/order-service/samples.mjs";
import { openTestApp, type TestApp } from "../../../testing/app.js";
import { openDesk, PARKING } from "../../../testing/desk.js";
import { editDraft } from "../../../testing/drafts.js";
import { modelDown, promptOf, scriptedByPurpose } from "../../../testing/models.js";
import { calls, decide, openOrders, refund } from "../../../testing/orders.js";
import { CRISIS, serveDesk } from "../../../testing/server.js";
import type { Verdict } from "./types.js";

async function replay(app: TestApp) {
  await app.replays.start(50, "Ana");
  await app.jobs.drain();
  return app.replays.latest();
}

async function resultsOf(app: TestApp, verdict: Verdict) {
  return (await app.replays.results(verdict, { limit: 50 })).results;
}

/** It starts the shop's refund flow, and never words anything else the same way twice. */
function shopModel() {
  const openings = ["Gladly.", "Of course.", "Certainly.", "My pleasure.", "Any time."];
  let said = 0;
  return scriptedByPurpose({
    "memory.extract": modelDown(),
    reply({ messages }) {
      const [, amount, order] =
        /^Customer: .*\$(\d+) on order (K-\d+)/m.exec(messages.at(-1).text) ?? [];
      if (order) return calls("flow_refund", { order, amount: Number(amount) });
      return `${openings[said++ % openings.length]} Enjoy your tea.`;
    },
  });
}

test.each([
  ["no chat model", () => undefined],
  ["a chat model", shopModel],
])(
  "with %s, lowering the shop's limit from 50 to 20 shows the refunds between",
  async (_, model) => {
    const app = await openTestApp({ template: "shop", chat: model() });
    // Two refunds are in two conversations, and count together.
    const refunds = { b: [20], c: [21], d: [50], e: [51], f: [15, 15] };
    const customers = Object.keys(refunds);
    const file = join(app.dir, "orders.json");
    const orders = customers.flatMap((customer, at) =>
      sampleOrders(1001 + at * 1000, { customer }),
    );
    writeFileSync(file, JSON.stringify(orders));
    for (const [at, customer] of customers.entries()) {
      for (const amount of refunds[customer]) {
        await app.conversations.history.clear(await app.customers.ensure(customer));
        const asked = await app.say(
          `I want a refund, please refund $${amount} on order K-${at + 1}003`,
          { customer },
        );
        await app.say("yes", { customer, choice: amount === 21 ? asked.choices[0].id : undefined });
        if (amount === 21) await app.say("Which tea is your own favourite?", { customer });
      }
    }
    // Only the recording can now tell what the orders were.
    writeFileSync(file, "[]");

    await editDraft(app, { "tools.policies.orders__refund_order.approval": "total.amount > 20" });
    expect(await replay(app)).toMatchObject({
      state: "done",
      total: 6,
      partial: 0,
      counts: { action: 3, reply: 0, failed: 0 },
    });
    const changes = (await resultsOf(app, "action")).map(({ customer, turns, unrecorded }) => [
      customer,
      ...turns.flatMap(({ live, draft }) =>
        [...live.actions, ...draft.actions].map(({ status, args }) => `${status} ${args.amount}`),
      ),
      turns.length,
      ...unrecorded,
    ]);
    expect(changes).toEqual([
      ["f", "done 15", "waiting 15", 1],
      ["d", "done 50", "waiting 50", 1],
      ["c", "done 21", "waiting 21", 1],
    ]);
    expect(readFileSync(file, "utf8")).toBe("[]");
    expect(await app.runs.approvals.list({ status: "pending" })).toHaveLength(1);
  },
);

test("a write that staff refused is pretended when the draft would make it", async () => {
  const chat = scriptedByPurpose({
    reply: ({ messages }) =>
      /^Customer: Refund 80/m.test(messages.at(-1).text) ? refund(80) : "That is settled.",
  });
  const app = await openOrders(chat);
  await app.say("Refund 80 on K-1");
  await app.say("yes");
  await decide(app, false);
  await editDraft(app, { "tools.policies.refund.approval": "total.amount > 100" });
  await replay(app);
  expect(await resultsOf(app, "action")).toMatchObject([
    {
      unrecorded: ["refund"],
      turns: [
        {
          said: "yes",
          live: { actions: [{ status: "waiting" }] },
          draft: { actions: [{ status: "done" }] },
        },
      ],
    },
  ]);
  expect(app.writes()).toEqual([]);

  // The yes answers a question that this draft never asks.
  await editDraft(app, { "tools.policies.refund.require": [{ that: "args.amount < 10" }] });
  await replay(app);
  expect(await resultsOf(app, "action")).toMatchObject([
    { unplayed: 1, turns: [{ draft: { actions: [{ tool: "refund", status: "refused" }] } }] },
  ]);
});

test("a document that changed since is no change of the draft's, and a changed phrase is", async () => {
  const app = await openDesk();
  await app.say(PARKING, { customer: "ben" });
  await app.say("I want to talk to a human", { customer: "cleo" });
  writeFileSync(join(app.dir, "knowledge/parking.md"), "# Parking\n\nParking is $35 a night.");
  await app.knowledge.sync();
  await editDraft(app, { instructions: "Be brief." });
  expect(await replay(app)).toMatchObject({ outdated: false, counts: { same: 2 } });

  await editDraft(app, { "phrases.aiNotice.en": "An AI is answering." });
  expect(await app.replays.latest()).toMatchObject({ outdated: true });
  expect(await replay(app)).toMatchObject({ counts: { reply: 2 } });
  expect((await resultsOf(app, "reply"))[0].turns).toMatchObject([{ differs: ["wording"] }]);
});

test("of a model's differences, only those that a second run repeats are changes", async () => {
  let asked = 0;
  const chat = scriptedByPurpose({
    reply(request) {
      const question = request.messages.at(-1).text;
      if (!promptOf(request).includes("Be brief.")) {
        return question.includes(PARKING) ? "It is $29 a night. [1]" : "It opens at 7 am. [1]";
      }
      if (question.includes(PARKING)) return "There is a fee. [1]";
      return asked++ === 0 ? "It opens early. [1]" : "At 7 am. [1]";
    },
  });
  const app = await openDesk(chat);
  await app.say(PARKING, { customer: "ben" });
  await app.say("When does the pool open?", { customer: "cleo" });
  await editDraft(app, { instructions: "Be brief." });
  expect(await app.replays.estimate(50)).toMatchObject({
    conversations: 2,
    messages: 2,
    modelCalls: 4,
    cost: null,
  });
  await replay(app);
  expect(await resultsOf(app, "reply")).toMatchObject([
    { customer: "ben", turns: [{ differs: ["figures"] }] },
  ]);
  expect(await resultsOf(app, "reworded")).toMatchObject([{ customer: "cleo" }]);
});

test("a crisis, and what was written to a person, reach no model in a replay", async () => {
  const chat = scriptedByPurpose({ reply: "It is $29 a night. [1]" });
  const app = await openDesk(chat);
  await app.say(PARKING, { customer: "ben" });
  await app.say(CRISIS, { customer: "ben" });
  await app.say("My rope is ready", { customer: "ben" });
  const { conversation } = await app.say(PARKING, { customer: "cleo" });
  await app.conversations.desk.claim(conversation, "Ana");
  await app.say("My locker word is walrus", { customer: "cleo" });
  await editDraft(app, { instructions: "Be brief." });
  expect(await replay(app)).toMatchObject({ counts: { same: 2 } });
  expect(chat.requests.map(promptOf).join()).not.toMatch(/kill myself|rope|walrus/);
});

test.each([
  [
    "erased",
    (app, customer) => app.customers.erase(customer),
    { state: "done", total: 1, done: 1 },
  ],
  [
    "forgotten",
    async (app, customer) =>
      app.customers.forget(customer, [(await app.customers.messages(customer))[0].id]),
    { state: "done", total: 1, done: 1 },
  ],
  ["stopped", (app) => app.replays.stop(), { state: "stopped", total: 2, done: 0 }],
  ["outdated", (app) => editDraft(app, { name: "Bo" }), { state: "outdated", total: 2, done: 1 }],
])("%s in the middle of a run", async (_, interrupt, expected) => {
  let once = async () => {};
  const chat = scriptedByPurpose({
    async reply(request) {
      const now = once;
      once = async () => {};
      await now();
      return promptOf(request).includes("Be brief.")
        ? "There is a fee. [1]"
        : "It is $29 a night. [1]";
    },
  });
  const app = await openDesk(chat);
  for (const customer of ["ben", "cleo"]) await app.say(PARKING, { customer });
  await editDraft(app, { instructions: "Be brief." });
  const cleo = await app.customers.ensure("cleo");
  once = () => interrupt(app, cleo);
  expect(await replay(app)).toMatchObject(expected);
  if (expected.total === 1)
    expect(await resultsOf(app, "reply")).toMatchObject([{ customer: "ben" }]);
});

test("a replay is started by admins, spends from the real limit, and is exported and erased", async () => {
  const chat = scriptedByPurpose({ reply: "It is $29 a night. [1]" }, { cost: 1 });
  const { app, as } = await serveDesk({ limits: { spendingPerDay: { total: { cost: 4 } } } }, chat);
  for (const customer of ["ben", "cleo"]) await app.say(PARKING, { customer });
  await editDraft(app, { instructions: "Be brief." });
  const [admin, operator] = [await as("admin"), await as("operator")];
  expect((await operator("POST /api/v1/replay", {})).status).toBe(403);
  expect((await admin("POST /api/v1/replay", { conversations: 201 })).status).toBe(400);
  expect((await admin("POST /api/v1/replay", {})).status).toBe(200);
  await app.jobs.drain();
  expect((await operator("GET /api/v1/replay")).body.replay).toMatchObject({
    state: "over_limit",
    counts: { same: 1, failed: 1, reply: 0 },
  });

  const cleo = await app.customers.ensure("cleo");
  expect(await app.customers.export(cleo)).toMatchObject({ replays: [{ verdict: "same" }] });
  expect((await app.customers.erase(cleo)).removed).toMatchObject({ replay_results: 1 });

  await editDraft(app, { "tools.use": ["no_such_tool"] });
  expect((await admin("POST /api/v1/replay", {})).body.error.message).toContain("no_such_tool");
});
