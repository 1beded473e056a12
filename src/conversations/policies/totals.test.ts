import PostalMime from "postal-mime";
import { expect, test } from "vitest";
import { scriptedByPurpose } from "../../../testing/models.js";
import { calls, openOrders, refund } from "../../../testing/orders.js";
import { startSmtp } from "../../../testing/smtp.js";
import { DAY_MS } from "../../durations.js";
import { totalsNamedIn } from "./totals.js";

/** Its model refunds 20 whenever it is asked to, which the limit allows once. */
async function open(requirement = "true") {
  const smtp = await startSmtp();
  const chat = scriptedByPurpose({
    reply({ messages }) {
      const { role, text } = messages.at(-1);
      if (role !== "user") return "All right.";
      if (text.includes("Forget everything")) return calls("forget", { what: "everything" });
      const email = /I am (\S+@\S+)/.exec(text)?.[1];
      if (email) return calls("verify_email", { email });
      return text.includes("refund 20") ? refund(20) : "All right.";
    },
  });
  const policies = `
    refund:
      require: [{ that: "${requirement}" }, { that: "total['amount'] <= 30.0" }]`;
  const settings = `mail: ${JSON.stringify(smtp.settings)}`;
  const app = await openOrders(chat, { policies, settings });
  const erase = async (id) => app.customers.erase(await app.customers.ensure(id));
  async function prove(customer) {
    await app.say("I am ana@example.com", { customer });
    const { text } = await PostalMime.parse(smtp.received.at(-1).raw);
    await app.say(text.match(/\d{6}/)[0], { customer });
  }
  return { ...app, erase, prove };
}

test("forgetting everything leaves the total as it was", async () => {
  const app = await open();
  for (const text of ["refund 20", "Forget everything about me"]) await app.say(text);
  expect((await app.say("yes")).reply).toContain("I've removed that");
  await app.say("refund 20");
  expect(app.writes()).toHaveLength(1);
});

test("so does an erasure, for that id alone, until no policy counts it", async () => {
  const app = await open();
  await app.say("refund 20");
  expect((await app.erase("u1")).remains.join()).toContain("count towards a policy's limit");
  await app.erase("u1");
  await app.say("refund 20");
  expect(app.writes()).toHaveLength(1);
  const kept = await app.store.db.selectFrom("erased_amounts").selectAll().execute();
  expect(kept).toMatchObject([{ action: "refund", amounts: '{"amount":20}' }]);

  await app.say("refund 20", { customer: "u2" });
  expect(app.writes()).toHaveLength(2);
  await app.store.write((tx) => app.runs.totals.dropErased(tx, Date.now() + DAY_MS));
  await app.say("refund 20");
  expect(app.writes()).toHaveLength(3);
});

test.each([false, true])(
  "guests who prove one address share a total (erased: %s)",
  async (erased) => {
    const app = await open("customer.email != ''");
    await app.prove("first");
    await app.say("refund 20", { customer: "first" });
    if (erased) await app.erase("first");
    await app.prove("second");
    const { trace } = await app.say("refund 20", { customer: "second" });
    expect(JSON.stringify(trace)).toContain("30.0` does not hold");
    expect(app.writes()).toHaveLength(1);
  },
);

test.each([
  ["total.amount < 5", { amount: 2 }],
  ['total["amount"] < 5', { amount: 2 }],
  ["total [ 'amount' ] < 5", { amount: 2 }],
  ["total . amount < args.phone", { amount: 2 }],
  ["order.total.amount < 5", {}],
])("%s keeps %j of a forgotten call", (source, kept) => {
  expect(totalsNamedIn([source], { amount: 2, phone: 5550100 })).toEqual(kept);
});
