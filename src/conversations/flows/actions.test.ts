import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { openShop } from "../../../testing/flows.js";
import { startSite } from "../../../testing/web.js";

const REQUEST = "refund $40 on A-4471 because the zanzibar teapot leaks";
const LARGE = "refund $400 on A-4471 because it broke";
const receipts = () => startSite(() => ({ receipt: "R-9" }));

async function lastEvent(app) {
  const { history } = app.conversations;
  const events = await history.events(await history.open(await app.customers.ensure("u1")));
  return events.findLast(({ role }) => role === "agent");
}

async function decide(app, approve) {
  const [{ id }] = await app.runs.approvals.list({ status: "pending" });
  await app.runs.approvals.decide(id, { approve, by: "Ana" });
  await app.jobs.drain();
  return lastEvent(app);
}

/** A service that answers only when the test lets it. */
async function slowSite() {
  const held = [];
  const site = await startSite((_, response) => void held.push(response));
  const called = () => vi.waitFor(() => expect(held).toHaveLength(1), 10_000);
  return { ...site, called, answer: () => held[0].end('{"receipt":"R-9"}') };
}

test("the customer's yes, after a restart, calls the tool once", async () => {
  const site = await receipts();
  const first = await openShop(site.url);
  await first.say(REQUEST);
  expect(site.requests).toEqual([]);

  const app = await openTestApp({ dir: first.dir });
  expect((await app.say("yes")).reply).toBe("Refunded, receipt R-9.");
  await app.say("yes");
  expect(site.requests.map(({ body }) => JSON.parse(body))).toEqual([
    { order: "A-4471", amount: 40, reason: "the zanzibar teapot leaks" },
  ]);
});

test("a fragment that restarts the turn is told of the action that already ran", async () => {
  const site = await slowSite();
  const app = await openShop(site.url);
  await app.say(REQUEST);
  const yes = app.say("yes");
  await site.called();
  await app.conversations.delivery.accept({ customer: "u1", text: "wait, no" });
  site.answer();
  expect((await yes).reply).toMatch(/receipt R-9[\s\S]*could not stop it/);
  expect(site.requests).toHaveLength(1);
});

test("if a person takes over during the call, they get its result as a note", async () => {
  let shift = 0;
  const site = await slowSite();
  const app = await openShop(site.url, undefined, { runtime: { now: () => Date.now() + shift } });
  const { conversation } = await app.say(REQUEST);
  const yes = app.say("yes");
  await site.called();
  await app.conversations.desk.claim(conversation, "Ana");
  site.answer();
  expect((await yes).outcome).toBe("silent");
  shift = 60_000;
  await app.jobs.drain();
  expect(await lastEvent(app)).toMatchObject({ type: "note", text: "Refunded, receipt R-9." });
  expect(site.requests).toHaveLength(1);
});

test.each([
  [true, /receipt R-9/, 1],
  [false, /did not approve/, 0],
])("above the amount staff decide, even after clear: %s", async (approve, told, calls) => {
  const site = await receipts();
  const app = await openShop(site.url);
  await app.say(LARGE);
  expect((await app.say("yes")).reply).toContain("needs approval");
  expect((await app.say(LARGE)).reply).toMatch(/^Your refund is still with our staff[^?]*$/);
  await app.conversations.history.clear(await app.customers.ensure("u1"));
  expect(site.requests).toHaveLength(0);
  expect((await decide(app, approve)).text).toMatch(told);
  expect(site.requests).toHaveLength(calls);
});

test("a limit on money counts the running total, and a waiting refund blocks no other", async () => {
  const site = await receipts();
  const app = await openShop(site.url);
  const replies = [];
  for (const order of ["A-4471", "A-4472", "A-4473"]) {
    await app.say(`refund $100 on ${order} because it broke`);
    replies.push((await app.say("yes")).reply);
  }
  expect(replies).toEqual(
    ["Refunded", "approval", "approval"].map((text) => expect.stringContaining(text)),
  );
  expect(site.requests).toHaveLength(1);
  expect(await app.runs.approvals.list({ status: "pending" })).toMatchObject([
    { basis: { rule: "total.amount > 100", total: { amount: 200 } } },
    { basis: { total: { amount: 300 } } },
  ]);
});

test("another sum is read as one, a waiting request can be asked about, and two noes end a flow", async () => {
  const app = await openShop((await receipts()).url);
  for (const text of [LARGE, "yes"]) await app.say(text);
  expect((await app.say("any update on my refund?")).reply).toContain("still with our staff");
  const asked = await app.say("refund another $20 on B-2210 because it leaks");
  expect(asked.reply).toContain("Refund $20 on B-2210");
  await app.say("no thanks");
  expect((await app.say("no")).reply).toContain("Nothing was changed");
});

test("the customer can withdraw what waits for approval", async () => {
  const app = await openShop((await receipts()).url);
  for (const text of [LARGE, "yes", "cancel my refund"]) await app.say(text);
  expect((await app.say("yes")).reply).toContain("dropped");
  expect(await app.runs.approvals.list()).toMatchObject([{ status: "withdrawn" }]);
});

test("an unknown outcome is never tried again, and waits for a person", async () => {
  const site = await startSite(() => 500);
  const app = await openShop(site.url);
  await app.say(REQUEST);
  expect((await app.say("yes")).reply).toContain("can't yet tell");
  await app.say(REQUEST);
  const [{ id }] = await app.runs.ledger.list({ status: "unknown" });
  await app.runs.ledger.settle(id, { outcome: "happened", by: "Ana" });
  await app.jobs.drain();
  expect((await lastEvent(app)).text).toContain("Refunded");
  expect(site.requests).toHaveLength(1);
});

test("a refused call hands over, with what was collected and the reason", async () => {
  const site = await startSite((_, response) => {
    response.writeHead(422, { "content-type": "application/json" }).end('{"error":"Too old"}');
  });
  const app = await openShop(site.url);
  await app.say(REQUEST);
  expect(await app.say("yes")).toMatchObject({
    handoff: { reason: "complex_issue" },
    reply: expect.stringContaining("Too old"),
  });
  expect(await lastEvent(app)).toMatchObject({
    type: "note",
    text: expect.stringMatching(/A-4471[\s\S]*refused by its service.*Too old/),
  });
});

test("a lookup branches, and only a verified customer acts without staff", async () => {
  const site = await startSite(({ path }) => ({
    state: path.endsWith("1") ? "shipped" : "packed",
  }));
  const app = await openShop(site.url);
  await app.say("delivery change for A-4472");
  expect((await app.say("sorry, I meant A-4471")).reply).toContain("It has left.");
  await app.say("delivery change for A-4472");
  expect((await app.say("yes")).reply).toContain("needs approval");

  await app.customers.setProfile(await app.customers.ensure("u2"), { role: "member" });
  await app.say("delivery change for A-4472", { customer: "u2" });
  expect((await app.say("yes", { customer: "u2" })).reply).toBe("Held.");
});

test("forgetting clears the values that came from the forgotten message", async () => {
  const app = await openShop((await receipts()).url);
  for (const text of ["refund $40 on A-4471", "my divorce came through"]) await app.say(text);
  await app.say("Forget what I said about my divorce");
  await app.say("yes");
  const customer = await app.customers.ensure("u1");
  expect(JSON.stringify(await app.customers.export(customer))).not.toContain("divorce");
  expect((await app.say("continue")).reply).toBe("Why?");
});

test("no word of the customer's is in the workspace's files or our logs", async () => {
  const lines = [];
  const keep = (...entry) => lines.push(JSON.stringify(entry));
  const log = { debug: keep, info: keep, warn: keep, error: keep };
  const app = await openShop((await receipts()).url, undefined, { runtime: { log } });
  await app.say(REQUEST.replace("$40", "$400"));
  await app.say("yes");
  expect((await decide(app, true)).text).toContain("R-9");
  const files = readdirSync(app.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"));
  const tables = await app.store.db.introspection.getTables();
  for (const { name } of tables.filter((table) => !table.schema?.includes("worker"))) {
    const rows = await app.store.db.selectFrom(name).selectAll().execute();
    lines.push(...rows.flatMap(Object.values).map(String));
  }
  expect([...files, ...lines].filter((text) => /zanzibar|A-4471/i.test(text))).toEqual([]);
});

test("a change to a request that waits for approval withdraws it, and needs a new yes", async () => {
  const site = await receipts();
  const app = await openShop(site.url);
  for (const text of [LARGE, "yes"]) await app.say(text);
  expect((await app.say("sorry, make it $300")).reply).toContain("Refund $300 on A-4471");
  expect(await app.runs.approvals.list()).toMatchObject([{ status: "withdrawn" }]);
  await app.say("yes");
  expect((await decide(app, true)).text).toContain("R-9");
  expect(await app.runs.ledger.list()).toMatchObject([{ args: { amount: 300 } }]);
});

test("a change to a request that was carried out is filed for staff, and nothing runs again", async () => {
  const app = await openShop((await receipts()).url);
  for (const text of [REQUEST, "yes"]) await app.say(text);
  expect((await app.say("sorry, make it $45")).reply).toContain("New amount: $45");
  expect(await app.runs.ledger.list()).toMatchObject([{ args: { amount: 40 } }]);
  expect((await app.conversations.desk.list()).items).toMatchObject([{ reason: "request" }]);
});
