import { expect, test } from "vitest";
import { heldStep, PARKING } from "../../../testing/desk.js";
import { scriptedModel } from "../../../testing/models.js";
import { SEND, serveDesk } from "../../../testing/server.js";

async function until(events: AsyncIterable<Record<string, unknown>>, text: string) {
  const seen = [];
  for await (const event of events) {
    seen.push(event);
    if (event.type === "message" && event.text === text) break;
  }
  return seen;
}

test("a message gets its turn, the same id the same turn, and only staff the trace", async () => {
  const server = await serveDesk();
  const [admin, customer] = [await server.as("admin"), await server.as("customer")];
  const message = { customer: "u1", text: PARKING, id: "m1" };
  const { body: turn } = await admin(SEND, message);
  expect(turn).toMatchObject({
    outcome: "answered",
    sources: [{ document: "knowledge/parking.md" }],
  });
  expect(turn).not.toHaveProperty("trace");
  expect((await customer(SEND, message)).body).toEqual(turn);
  expect((await admin(SEND, { ...message, trace: true })).body.trace[0].stage).toBe("gate");
  expect((await customer(SEND, { ...message, trace: true })).status).toBe(403);
});

test("bad requests are refused with their cause, and store nothing", async () => {
  const server = await serveDesk();
  const admin = await server.as("admin");
  const refusals = [
    [await admin(SEND, { text: "hi" }), 400, /customer/],
    [await admin(SEND, { customer: "u1", txt: "hi" }), 400, /txt/],
    [await admin(SEND, { customer: "u1", text: " " }), 400, /empty/],
    [await admin(SEND, new Uint8Array([0x22, 0xff, 0x22])), 400, /UTF-8/],
    [await admin(SEND, { customer: "u1", text: "x".repeat(8001) }), 413, /8000/],
    [await admin(SEND, { customer: "u1", text: "x".repeat(300_000) }), 413, /256 KB/],
    [
      await admin("POST /api/v1/agents/nobody/messages", { customer: "u1", text: "hi" }),
      404,
      /default/,
    ],
    [await admin("GET /api/v1/agents/default/messages"), 405, /POST/],
    [await admin("GET /api/v1/nothing"), 404, /openapi/],
  ] as const;
  for (const [{ status, body }, expected, cause] of refusals) {
    expect({ status, ...body.error }).toMatchObject({
      status: expected,
      message: expect.stringMatching(cause),
    });
  }
  expect((await admin("GET /api/v1/customers")).body.customers).toEqual([]);
});

test("a stream carries drafts, hides notes from the customer, and resumes on another server", async () => {
  const server = await serveDesk({}, scriptedModel(["It is $29. The garage is under the lobby."]));
  const [operator, customer] = [await server.as("operator"), await server.as("customer")];
  const { id } = (await customer("POST /api/v1/agents/default/conversations")).body;
  const path = `/api/v1/conversations/${id}`;
  const live = await customer.follow(`${path}/events`);
  expect(await customer(SEND, { text: PARKING, wait: false })).toMatchObject({
    status: 202,
    body: { conversation: id },
  });
  const seen = await until(live, "It is $29. The garage is under the lobby.");
  expect(seen[0]).toMatchObject({ offset: 1, type: "message", role: "customer", text: PARKING });

  await operator(`POST ${path}/notes`, { text: "a known haggler" });
  await operator(`POST ${path}/replies`, { text: "Anything else?" });
  const other = await serveDesk({}, undefined, { dir: server.app.dir });
  const resumed = await other
    .client(customer.headers)
    .follow(`${path}/events`, { "last-event-id": String(seen.at(-1).offset) });
  expect((await until(resumed, "Anything else?")).map(({ type }) => type)).toEqual([
    "claimed",
    "message",
  ]);
  expect((await customer(`GET ${path}/events`)).text).not.toContain("haggler");
  expect((await operator(`GET ${path}/events`)).text).toContain("haggler");
  expect((await customer(`GET ${path}/events?after=1&limit=1`)).body).toMatchObject({
    events: [{ offset: 2 }],
    next: 2,
  });
});

test("a draft is shown while the model writes, and a banned phrase split over chunks never is", async () => {
  const held = heldStep("It is $29. That is dirt cheap. Enjoy.");
  const chat = scriptedModel([
    (request) => {
      for (const chunk of ["It is $29. That is dirt ch", "eap. Enjoy."]) request.onText?.(chunk);
      return held.step(request);
    },
    "It is $29.",
  ]);
  const server = await serveDesk({}, chat, { files: { "brand.yaml": "forbidden: [dirt cheap]" } });
  const customer = await server.as("customer");
  const { id } = (await customer("POST /api/v1/agents/default/conversations")).body;
  const live = await customer.follow(`/api/v1/conversations/${id}/events`);
  await customer(SEND, { text: PARKING, wait: false });
  const seen = [];
  for await (const event of live) {
    seen.push(event);
    if (event.type === "draft") held.release();
    if (event.role === "agent") break;
  }
  expect(seen).toContainEqual({ type: "draft", text: "It is $29." });
  expect(JSON.stringify(seen)).not.toContain("dirt");
});

test("the inbox is live: a handoff is claimed, answered and handed back", async () => {
  const server = await serveDesk();
  const [operator, customer] = [await server.as("operator"), await server.as("customer")];
  expect((await operator("PUT /api/v1/presence", { present: true })).body).toEqual({
    onDuty: true,
  });
  const changes = await operator.follow("/api/v1/inbox/changes");
  await changes.next();
  const { conversation } = (await customer(SEND, { text: "agent please" })).body;
  expect((await changes.next()).value).toEqual({ type: "changed" });
  expect((await operator("GET /api/v1/inbox")).body.items).toMatchObject([
    { conversation, status: "waiting" },
  ]);
  await operator(`POST /api/v1/conversations/${conversation}/claim`);
  expect((await customer(SEND, { text: PARKING })).body.outcome).toBe("silent");
  await operator(`POST /api/v1/conversations/${conversation}/hand-back`);
  expect((await customer(SEND, { text: PARKING })).body.outcome).toBe("answered");
});

test("a shutdown finishes the turn under way, then ends the streams", async () => {
  const held = heldStep("It is $29.");
  const server = await serveDesk({}, scriptedModel([held.step]));
  const admin = await server.as("admin");
  const changes = await admin.follow("/api/v1/inbox/changes");
  const answer = admin(SEND, { customer: "u1", text: PARKING });
  await held.started;
  const closed = server.close();
  held.release();
  expect((await answer).body.reply).toBe("It is $29.");
  await closed;
  await changes.next();
  expect((await changes.next()).done).toBe(true);
});
