import { describe, expect, test } from "vitest";
import { heldStep } from "../../../testing/desk.js";
import { modelDown, promptOf, scriptedByPurpose, scriptedModel } from "../../../testing/models.js";
import { calls, decide, eventsOf, openOrders, POLICIES, refund } from "../../../testing/orders.js";

const open = (steps, options) => openOrders(scriptedModel(steps), options);
const ANYTHING_ELSE = "Is there anything else?";
const hold = (order = "K-1") => calls("hold", { order });
const together = (...steps) => ({ toolCalls: steps.flatMap(({ toolCalls }) => toolCalls) });

describe("a confirmation", () => {
  test.each(["Yes.", "yes, cancel it please", "是的，取消", "👍"])(
    "%j makes the call with no proposal from the model, once",
    async (yes) => {
      const cancel = calls("cancel", { order: "K-1" });
      const chat = scriptedModel([cancel, cancel, "Order K-1 is cancelled.", ANYTHING_ELSE]);
      const app = await openOrders(chat);
      const asked = await app.say(/\p{Script=Han}/u.test(yes) ? "取消 K-1" : "cancel K-1");
      expect(asked).toMatchObject({ outcome: "asked", reply: expect.stringContaining("K-1") });
      expect(app.writes()).toEqual([]);
      expect((await app.say(yes)).reply).toBe("Order K-1 is cancelled.");
      expect(promptOf(chat.requests[1])).toMatch(/just been made[\s\S]*R-9/);
      await app.say(yes);
      expect(app.writes()).toEqual(["K-1/cancel"]);
    },
  );

  test.each([
    "no",
    "yes, but only half",
    "Yes. But only if it is free.",
    "K-2",
    "how long does it take?",
  ])("no model can turn %j into a yes", async (answer) => {
    const app = await open([refund(20), calls("customer_said_yes")]);
    await app.say("refund 20 on K-1");
    expect((await app.say(answer)).reply).toMatch(/plain yes or no.\s+Refund 20 on order K-1\?$/);
    expect(app.writes()).toEqual([]);
  });

  test("a model may read a longer answer as a yes", async () => {
    const app = await open([refund(20), calls("customer_said_yes"), ANYTHING_ELSE]);
    await app.say("refund 20 on K-1");
    await app.say("Yes, go ahead. When will the money be back on my card?");
    expect(app.writes()).toEqual(['K-1/refund {"amount":20}']);
  });

  test("it is asked again after a question on the side, and not after a no", async () => {
    const app = await open([refund(20), "It goes back to your card.", "All right."]);
    await app.say("refund 20 on K-1");
    expect((await app.say("Where does the money go?")).reply).toMatch(
      /card.\s+Refund 20 on order K-1\?$/,
    );
    expect((await app.say("no, leave it")).reply).toBe("All right.");
  });

  test("a yes holds for the last question only, and not after a long absence", async () => {
    let shift = 0;
    const runtime = { now: () => Date.now() + shift };
    const app = await open([refund(20), refund(10), ANYTHING_ELSE], { runtime });
    await app.say("refund 20 on K-1");
    await app.say("make it 10");
    shift = 86_400_000;
    expect((await app.say("yes")).reply).toBe("Refund 10 on order K-1?");
    await app.say("yes");
    expect(app.writes()).toEqual(['K-1/refund {"amount":10}']);
  });

  test("several calls share one, and their total is counted before it is asked", async () => {
    const chat = scriptedModel([
      together(refund(20, "K-2"), refund(15, "K-2")),
      together(refund(20), calls("cancel", { order: "K-2" })),
      ANYTHING_ELSE,
    ]);
    const app = await openOrders(chat);
    expect((await app.say("sort both out")).reply).toMatch(
      /Refund 20 on order K-1\?\n- Cancel order K-2\?$/,
    );
    expect(promptOf(chat.requests[1])).toContain("more than was paid");
    await app.say("yes");
    expect(app.writes()).toEqual(['K-1/refund {"amount":20}', "K-2/cancel"]);
  });

  test("with the model down, a no changes nothing and a yes is still told what was done", async () => {
    const app = await open([refund(20), modelDown(), refund(20), modelDown()]);
    await app.say("refund 20 on K-1");
    expect((await app.say("nah, keep it")).reply).toContain("Nothing was changed");
    await app.say("refund 20 on K-1");
    expect((await app.say("yes")).reply).toMatch(/has been done.*Refund 20 on order K-1/);
  });
});

describe("requirements", () => {
  test.each([
    [refund(10, "K-3"), "someone else's"],
    [refund(31, "K-2"), "more than was paid"],
    [calls("cancel", { order: "K-3" }), "It is shipped already."],
    [refund(10, "K-9"), "No such order"],
  ])("a refusal goes back to the model with its reason: %j", async (call, reason) => {
    const chat = scriptedModel([call, "I'm sorry, I can't do that."]);
    const app = await openOrders(chat);
    expect((await app.say("please sort it out")).outcome).toBe("answered");
    expect(chat.requests[1].messages.at(-1).text).toContain(reason);
    expect(promptOf(chat.requests[1])).not.toContain("bo@example.com");
    expect((await app.conversations.desk.list()).items).toEqual([]);
  });

  test("they are checked again after the yes, and again after staff approve", async () => {
    const app = await open([
      calls("cancel", { order: "K-1" }),
      modelDown(),
      refund(100),
      modelDown(),
    ]);
    await app.say("cancel K-1");
    app.orders["K-1"].status = "shipped";
    expect((await app.say("yes")).reply).toContain("It is shipped already.");

    await app.say("refund 100 then");
    await app.say("yes");
    app.orders["K-1"].total = 60;
    expect(await decide(app, true)).toEqual([expect.stringContaining("more than was paid")]);
    expect(app.writes()).toEqual([]);
    expect(await app.runs.approvals.list()).toMatchObject([{ status: "withdrawn" }]);
  });

  test.each([
    ["require: [{ that: args.colour == 'red' }]", "No such key: colour"],
    ["approval: args.order > 5", "no such overload"],
    ["confirm: 'Hold {args.size}?'", "No such key: size"],
  ])("a policy that cannot be evaluated refuses, and tells staff why: %s", async (policy, why) => {
    const app = await open([hold(), modelDown()], { policies: ` { hold: { ${policy} } }` });
    expect((await app.say("hold K-1")).reply).toContain("was not done");
    expect(app.writes()).toEqual([]);
    expect((await eventsOf(app)).at(-1)).toMatchObject({
      type: "note",
      text: expect.stringContaining(why),
    });
    expect((await app.conversations.desk.list()).items).toHaveLength(1);
  });

  test("a policy keeps one customer from reading another's order", async () => {
    const policies = `
    get_order:
      read: { order: { tool: get_order, args: { order: args.order } } }
      require: [{ that: order.customer == customer.id }]`;
    const chat = scriptedModel([calls("get_order", { order: "K-3" }), "I can't see that order."]);
    await (await openOrders(chat, { policies })).say("where is K-3?");
    expect(promptOf(chat.requests[1])).not.toContain("shipped");
  });
});

describe("the running total", () => {
  const always = (call) =>
    scriptedByPurpose({
      reply: ({ messages }) =>
        /Customer: refund/.test(messages.at(-1).text) ? call : ANYTHING_ELSE,
    });

  test("the second refund waits, and staff see the order, the rule and the total", async () => {
    const app = await openOrders(always(refund(50)));
    for (const text of ["refund 50", "yes", "refund 50"]) await app.say(text);
    expect((await app.say("yes")).reply).toContain("member of staff needs to check");
    expect(app.writes()).toHaveLength(1);
    const [{ basis }] = await app.runs.approvals.list({ status: "pending" });
    expect(basis).toMatchObject({
      rule: "total.amount > 50",
      total: { amount: 100 },
      read: { order: { id: "K-1", total: 120 } },
    });
  });

  test("neither a new conversation nor forgetting resets it, but time does", async () => {
    let shift = 0;
    const app = await openOrders(always(refund(50)), {
      runtime: { now: () => Date.now() + shift },
    });
    const customer = await app.customers.ensure("u1");
    const askAndConfirm = () => app.say("refund 50").then(() => app.say("yes"));
    await askAndConfirm();
    await app.conversations.history.clear(customer);
    await app.memory.forgetAll(customer);
    await askAndConfirm();
    expect(app.writes()).toHaveLength(1);
    await decide(app, false);
    shift = 31 * 86_400_000;
    await askAndConfirm();
    expect(app.writes()).toHaveLength(2);
  });

  test("two conversations at once cannot together exceed it", async () => {
    const other = `memory: { learn: [] }\ntools:\n  use: [refund]\n  policies:${POLICIES}`;
    const both = await openOrders(always(refund(30)), { files: { "agents/other.yaml": other } });
    const agents = ["default", "other"];
    for (const agent of agents) await both.say("refund 30", { agent });
    await Promise.all(agents.map((agent) => both.say("yes", { agent })));
    expect(both.writes()).toHaveLength(1);
    expect(await both.runs.approvals.list({ status: "pending" })).toHaveLength(1);
  });
});

describe("staff", () => {
  async function askToHold(steps, options) {
    const app = await open([hold(), ANYTHING_ELSE, ...steps], options);
    expect((await app.say("Can you hold K-1?")).reply).toContain("member of staff");
    expect(app.writes()).toEqual([]);
    return app;
  }

  test.each([
    ["what came of it", ["Your receipt is R-9."], /has been done.*\n\nYour receipt is R-9.$/],
    ["no figure that the tool did not give", ["It is $37.", "It is $38."], /has been done.*”$/],
    ["that it was done, though the model is down", [modelDown()], /has been done.*”$/],
    [
      "that it was done once, though the model asks again",
      [hold(), ANYTHING_ELSE],
      /has been done/,
    ],
  ])("approve a write with no policy, and the customer is told %s", async (_, after, told) => {
    const app = await askToHold(after);
    expect(await decide(app, true)).toEqual([expect.stringMatching(told)]);
    expect(await app.runs.approvals.list({ status: "pending" })).toEqual([]);
    expect(app.writes()).toEqual(["K-1/hold"]);
  });

  test("the reply after their decision keeps the persona's rules", async () => {
    const agent = "persona: { rules: { forbidden: [buddy] } }";
    const app = await askToHold(["Anything else, buddy?", ANYTHING_ELSE], { agent });
    expect(await decide(app, true)).toEqual([expect.not.stringContaining("buddy")]);
  });

  test("refuse it, and no model words the refusal", async () => {
    const app = await askToHold([]);
    expect(await decide(app, false)).toEqual([expect.stringContaining("not carried out")]);
    expect(app.writes()).toEqual([]);
  });

  test("one waiting call blocks no other, is not asked for twice, and can be withdrawn", async () => {
    const withdraw = calls("withdraw_request", { number: 1 });
    const app = await askToHold([
      together(hold(), hold("K-2")),
      ANYTHING_ELSE,
      withdraw,
      modelDown(),
    ]);
    await app.say("and K-2");
    expect((await app.say("leave the first after all")).reply).toMatch(/withdrawn.*K-1/);
    expect(await app.runs.approvals.list()).toMatchObject([
      { status: "withdrawn" },
      { status: "pending", args: { order: "K-2" } },
    ]);
  });
});

test("a write that needs no yes is made once, though a new message restarts the turn", async () => {
  const slow = heldStep("unused");
  const chat = scriptedModel([hold(), slow.step, hold(), ANYTHING_ELSE]);
  const app = await openOrders(chat, { policies: " { hold: {} }" });
  const first = app.say("hold K-1");
  await slow.started;
  await app.say("and tell me the receipt");
  expect((await first).reply).toBe(`This has been done: “hold (order: K-1)”\n\n${ANYTHING_ELSE}`);
  expect(promptOf(chat.requests[2])).toContain("R-9");
  expect(app.writes()).toEqual(["K-1/hold"]);
});

test("reads that are proposed together run together, and a read after a write waits for it", async () => {
  const read = (order) => calls("get_order", { order });
  const steps = [together(read("K-1"), read("K-2"), hold(), read("K-3")), ANYTHING_ELSE];
  const app = await open(steps, { policies: " { hold: {} }" });
  const { call } = app.toolbox;
  const events = [];
  app.toolbox.call = async (tool, args, options) => {
    events.push(`begin ${tool.name} ${args.order}`);
    const outcome = await call(tool, args, options);
    events.push("end");
    return outcome;
  };
  await app.say("Check my orders, and hold K-1");
  expect(events).toEqual([
    ...["begin get_order K-1", "begin get_order K-2", "end", "end"],
    ...["begin hold K-1", "end", "begin get_order K-3", "end"],
  ]);
});
