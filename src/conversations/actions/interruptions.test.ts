import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { openDesk } from "../../../testing/desk.js";
import { modelDown, scriptedByPurpose, scriptedModel } from "../../../testing/models.js";
import { calls, decide, eventsOf, openOrders, refund } from "../../../testing/orders.js";
import { ServiceError } from "../../errors.js";
import { NotPerformedError } from "../../runs/index.js";

const open = (steps, options?) => openOrders(scriptedModel(steps), options);
const ANYTHING_ELSE = "Is there anything else?";
const FREE_HOLD = { policies: " { hold: {} }" };
const hold = (order = "K-1") => calls("hold", { order });
const notesOf = async (app) =>
  (await eventsOf(app)).filter(({ type }) => type === "note").map(({ text }) => text);

const RECALL = `
flows:
  recall:
    title: recall
    words: [recall]
    slots: { order: { type: code, label: order, ask: Which order?, pattern: 'K-\\d' } }
    steps:
      - collect: [order]
      - confirm: Hold {order}?
      - { call: hold, args: { order: "{order}" }, approval: true }
      - say: "{order} is on hold."
      - confirm: Cancel {order}?
      - { call: cancel, args: { order: "{order}" } }`;

/** Runs `meanwhile` once, just before or after the next call of a tool that acts. */
function interrupt(app, when: "before" | "after", meanwhile: () => Promise<unknown>) {
  const { perform } = app.runs.ledger;
  vi.spyOn(app.runs.ledger, "perform").mockImplementationOnce(async (...args) => {
    if (when === "before") await meanwhile();
    const outcome = await perform(...args);
    if (when === "after") await meanwhile();
    return outcome;
  });
}

async function forgetAll({ customers }) {
  const customer = await customers.ensure("u1");
  const ids = (await customers.messages(customer)).map(({ id }) => id);
  await customers.forget(customer, ids);
}

describe("in the turn after staff's decision", () => {
  test("the model cannot say yes for a customer who has not written", async () => {
    const yes = calls("customer_said_yes");
    const app = await open([hold(), ANYTHING_ELSE, refund(20), yes, ANYTHING_ELSE]);
    await app.say("hold K-1");
    await app.say("and refund 20");
    await decide(app, true);
    expect(app.writes()).toEqual(["K-1/hold"]);
  });

  test("the model cannot make an earlier call again", async () => {
    const steps = [hold(), refund(20), ANYTHING_ELSE, hold(), ANYTHING_ELSE];
    const app = await open(steps, FREE_HOLD);
    await app.say("hold K-1 and refund 20");
    await decide(app, true);
    expect(app.writes()).toEqual(["K-1/hold", 'K-1/refund {"amount":20}']);
  });

  test("a flow tells what it did, and asks for its next yes", async () => {
    const app = await openOrders(undefined, { agent: RECALL });
    for (const text of ["recall K-1", "yes"]) await app.say(text);
    expect(await decide(app, true)).toEqual([expect.stringMatching(/on hold. Cancel K-1\?$/)]);
  });

  test("a yes to one question does not answer the one that a flow has yet to ask", async () => {
    const app = await openOrders(undefined, { agent: RECALL });
    for (const text of ["recall K-1", "yes", "recall K-2"]) await app.say(text);
    let answered: Promise<unknown> | undefined;
    interrupt(app, "after", () => (answered = app.say("yes")));
    await decide(app, true);
    await answered;
    expect(app.writes()).toEqual(["K-1/hold"]);
  });

  test("a flow that has been removed is left to staff", async () => {
    const app = await openOrders(undefined, { agent: RECALL });
    for (const text of ["recall K-1", "yes"]) await app.say(text);
    writeFileSync(join(app.dir, "agents/default.yaml"), "name: Mei");
    await app.reloading.refreshSettings();
    expect(await decide(app, true)).toEqual([
      expect.stringContaining("not carried out"),
      expect.stringMatching(/K-1\nIts flow has been removed/),
    ]);
    expect(await app.runs.approvals.list()).toMatchObject([{ status: "withdrawn" }]);
  });
});

describe("staff get a note of a call that the customer may not hear of", () => {
  test.each([
    ["the model was left to tell it", "I have put order K-1 on hold."],
    ["the turn then broke", new TypeError("a bug")],
  ])("%s", async (_, after) => {
    const app = await open([hold(), after], FREE_HOLD);
    await app.say("hold K-1");
    expect(await notesOf(app)).toEqual([expect.stringMatching(/has been done.*K-1/)]);
  });

  test("its messages were forgotten meanwhile", async () => {
    // The replaced turn may ask the model once more before it notices.
    const steps = [hold()];
    const chat = scriptedByPurpose({ reply: () => steps.shift() ?? ANYTHING_ELSE });
    const app = await openOrders(chat, FREE_HOLD);
    interrupt(app, "after", () => forgetAll(app));
    await app.say("hold K-1");
    expect(await notesOf(app)).toEqual([expect.stringContaining("hold was done")]);
  });
});

test("a turn that was replaced makes no call that the next has refused", async () => {
  const app = await open([calls("cancel", { order: "K-1" }), modelDown()]);
  await app.say("cancel K-1");
  interrupt(app, "before", () => {
    app.orders["K-1"].status = "shipped";
    return app.say("please be quick");
  });
  expect((await app.say("yes")).reply).toContain("not carried out");
  expect(app.writes()).toEqual([]);
});

test("a flow whose call was forgotten in mid-turn does not pass it off as a new one", async () => {
  const app = await openOrders(undefined, { agent: RECALL.replace(", approval: true", "") });
  await app.say("recall K-1");
  interrupt(app, "after", () => forgetAll(app));
  for (const text of ["yes", "recall K-2", "yes"]) await app.say(text);
  expect(app.writes()).toEqual(["K-1/hold", "K-2/hold"]);
});

test("a flow that is taken again does not make both a call and the one for its failure", async () => {
  const agent = `${RECALL.split("steps:")[0]}steps:
      - collect: [order]
      - confirm: Stop {order}?
      - { call: cancel, args: { order: "{order}" }, onFailure: instead }
      - end: It is cancelled.
      - { id: instead, call: hold, args: { order: "{order}" } }
      - end: It is on hold.`;
  const app = await openOrders(undefined, { agent, policies: " {}" });
  await app.say("recall K-1");
  const { perform } = app.runs.ledger;
  const outage = new NotPerformedError("down", "It is down.", { retryable: true });
  vi.spyOn(app.runs.ledger, "perform")
    .mockImplementationOnce((call) => perform(call, () => Promise.reject(outage)))
    .mockImplementationOnce((...args) => perform(...args).finally(() => app.say("thanks")));
  expect((await app.say("yes")).reply).toContain("It is on hold.");
  expect(app.writes()).toEqual(["K-1/hold"]);
});

test("a withdrawal outlasts a kill", async () => {
  const app = await open([hold(), ANYTHING_ELSE, calls("withdraw_request", { number: 1 })]);
  await app.say("hold K-1");
  const { write } = app.store;
  const killed = new ServiceError("killed", "Killed after storing the message and the move.");
  const writes = vi.spyOn(app.store, "write").mockImplementation(async (work) => {
    if (writes.mock.calls.length > 2) throw killed;
    return write(work);
  });
  await expect(app.say("leave it after all")).rejects.toBe(killed);
  writes.mockRestore();
  const runtime = { now: () => Date.now() + 60_000 };
  await (await openDesk(undefined, { dir: app.dir, runtime })).conversations.delivery.recover();
  expect((await eventsOf(app)).at(-1)?.text).toContain("I've withdrawn this");
});

test("after a merge, a yes to one customer's question does not answer the other's", async () => {
  const policies = " { hold: { confirm: 'Hold {args.order}?' } }";
  const app = await open([hold(), hold("K-3"), ANYTHING_ELSE], { policies });
  await app.say("hold K-1");
  await app.say("hold K-3", { customer: "u2" });
  await app.customers.merge(await app.customers.ensure("u2"), await app.customers.ensure("u1"));
  await app.say("yes");
  expect(app.writes()).toEqual([]);
});

test("a model's call that 0.1.0 left waiting is made once, and told", async () => {
  const app = await openOrders(scriptedByPurpose({ reply: modelDown() }));
  const { conversation } = await app.say("Can you hold K-1?");
  const customer = await app.customers.ensure("u1");
  const [message] = await eventsOf(app);
  // 0.1.0 kept it in the approvals alone, under the message's id and the loop's name for the step.
  const run = `tools_${message.id}`;
  const job = "conversations.finish-call";
  const payload = { customer: customer.id, conversation, run };
  const place = { run, name: "1/1/0", customer, messageIds: [message.id] };
  const [tool] = await app.toolbox.resolve(["hold"]);
  await app.toolbox.call(tool, { order: "K-1" }, { place, resume: { job, payload } });

  expect(await decide(app, true)).toEqual([expect.stringMatching(/has been done.*K-1/)]);
  const told = await eventsOf(app);
  await app.store.write((tx) => app.jobs.enqueue(tx, job, payload));
  await app.jobs.drain();
  expect(await eventsOf(app)).toEqual(told);
  expect(app.writes()).toEqual(["K-1/hold"]);
});
