import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { PARKING } from "../../../testing/desk.js";
import { editDraft } from "../../../testing/drafts.js";
import { startModelServer } from "../../../testing/model-server.js";
import { scriptedByPurpose } from "../../../testing/models.js";
import { calls, openOrders, POLICIES, refund } from "../../../testing/orders.js";
import { pngOf } from "../../../testing/pictures.js";
import { CRISIS, openTestServer, serveDesk } from "../../../testing/server.js";
import { startSmtp } from "../../../testing/smtp.js";
import { startSite } from "../../../testing/web.js";

const REAL_TABLES = [
  "customers",
  "conversations",
  "turns",
  "handoffs",
  "approvals",
  "effects",
] as const;

async function begin(client, body: object = { settings: "draft" }) {
  const path = `/api/v1/trials/${(await client("POST /api/v1/trials", body)).body.id}`;
  const say = async (text: string) => (await client(`POST ${path}/messages`, { text })).body;
  return { path, say };
}

test("a trial follows the draft, and counts nowhere and alerts nobody", async () => {
  const hooks = await startSite(() => ({}));
  const webhooks = [{ url: hooks.url, secret: `whsec_${Buffer.alloc(32, 7).toString("base64")}` }];
  const { app, as } = await serveDesk({ webhooks });
  const operator = await as("operator");
  const [draft, live] = [await begin(operator), await begin(operator, { settings: "live" })];
  await editDraft(app, { name: "Bo" });
  expect((await draft.say(PARKING)).events.at(-1)).toMatchObject({
    author: "Bo",
    text: expect.stringContaining("$29"),
  });
  expect((await live.say(PARKING)).events.at(-1).author).toBe("Mei");

  for (const text of ["Do you sell helicopters?", "I want to talk to a human"])
    await draft.say(text);
  const { turns } = await draft.say(CRISIS);
  expect(turns.map(({ outcome }) => outcome)).toEqual([
    "answered",
    "abstained",
    "handoff",
    "crisis",
  ]);
  expect(turns[0].trace.map(({ stage }) => stage)).toContain("search");
  await app.jobs.drain({ all: true });
  for (const table of REAL_TABLES) {
    expect(await app.store.db.selectFrom(table).selectAll().execute(), table).toEqual([]);
  }
  expect(hooks.requests).toEqual([]);
  expect((await (await as("admin"))(`GET ${draft.path}`)).status).toBe(404);

  await editDraft(app, { grounding: "nonsense" });
  expect((await draft.say(PARKING)).error.message).toContain("grounding");
  expect((await operator(`GET ${draft.path}`)).body.turns).toHaveLength(4);
});

test("a write is only pretended, after the tester has played staff, and no code is mailed", async () => {
  const smtp = await startSmtp();
  const chat = scriptedByPurpose({
    reply({ messages }) {
      if (messages.length === 1) return refund(80);
      const isAddress = messages.at(-1).text.includes("Customer: My address");
      return isAddress ? calls("verify_email", { email: "ana@example.com" }) : "NO_ANSWER";
    },
  });
  const app = await openOrders(chat, {
    settings: `mail: ${JSON.stringify(smtp.settings)}`,
    policies: POLICIES.replace("== customer.id", "== customer.id || order.email == customer.email"),
  });
  const { id } = await app.trials.begin({ owner: "ana", settings: "live", customer: "u1" });
  const trial = { id, owner: "ana" };
  await app.trials.send(trial, { text: "Refund 80 on K-1" });
  const { approvals, pretended } = await app.trials.send(trial, { text: "yes" });
  expect(pretended).toEqual([]);
  expect(approvals).toMatchObject([{ action: "refund", basis: { rule: "total.amount > 50" } }]);

  expect(
    await app.trials.decide(trial, { id: approvals[0].id, approve: true, by: "Ana" }),
  ).toMatchObject({
    approvals: [],
    pretended: [{ kind: "call", tool: "refund", args: { order: "K-1", amount: 80 } }],
  });
  const mailed = await app.trials.send(trial, { text: "My address is ana@example.com" });
  expect(mailed.pretended[1]).toMatchObject({
    to: "ana@example.com",
    text: expect.stringMatching(/\d{6}/),
  });
  expect(app.writes()).toEqual([]);
  expect(smtp.received).toEqual([]);
});

test("another server carries a trial on, with its memory and files, and erasure takes it", async () => {
  const { app, as } = await openTestServer();
  const real = await app.customers.ensure("ben");
  const admin = await as("admin");
  const { path, say } = await begin(admin, { settings: "draft", customer: "ben" });
  await say("I am allergic to peanuts.");
  const photo = (await admin(`POST ${path}/attachments?name=cup.png`, await pngOf(40, 40, "red")))
    .body;
  await admin(`POST ${path}/messages`, { files: [photo.id] });
  expect((await admin(`GET ${path}/attachments/${photo.id}`)).headers.get("content-type")).toMatch(
    /^image/,
  );
  await admin(`POST ${path}/conversations`);

  const other = await openTestApp({ dir: app.dir });
  const trial = await other.store.db
    .selectFrom("trials")
    .select(["id", "owner"])
    .executeTakeFirst();
  const { turns } = await other.trials.send(trial, { text: "What do you remember about me?" });
  expect(turns).toMatchObject([{ reply: expect.stringContaining("peanuts") }]);
  expect(await app.memory.list(real)).toEqual([]);
  expect(JSON.stringify((await app.customers.export(real)).trials)).toContain("peanuts");
  const data = join(app.dir, ".rapport");
  for (const file of readdirSync(data, { withFileTypes: true }).filter((each) => each.isFile())) {
    expect(readFileSync(join(data, file.name)).includes("peanuts"), file.name).toBe(false);
  }

  const both = await Promise.allSettled(
    [app, other].map(({ trials }) => trials.send(trial, { text: "Hello" })),
  );
  expect(both.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["trial_changed"]);
  await app.customers.erase(real);
  expect((await admin(`GET ${path}`)).body.error.code).toBe("unknown_trial");
});

test("a chat model that only the draft has answers, streams, and is in the real usage log", async () => {
  const model = await startModelServer(
    () => "It is $29 a night. [1] The garage is under the lobby. [1]",
  );
  const { app, as } = await serveDesk();
  await editDraft(
    app,
    { "models.chat": { provider: "openai-compatible", model: "small", url: model.url } },
    "rapport.yaml",
  );
  const admin = await as("admin");
  const { path } = await begin(admin);
  const stream = (text: string) =>
    admin(`POST ${path}/messages`, { text }, { accept: "text/event-stream" });
  expect((await stream(PARKING)).text).toMatch(/"draft":"It is \$29.*"done":true/s);
  expect((await stream(" ")).text).toContain("empty_message");
  expect(await app.models.usage.totals()).toMatchObject({ requests: 1 });
  expect((await app.say(PARKING)).source).toBe("local");
});
