import { expect, test } from "vitest";
import { PARKING } from "../../testing/desk.js";
import { scriptedModel } from "../../testing/models.js";
import { CRISIS, SEND, serveDesk } from "../../testing/server.js";
import { manualClock } from "../../testing/store.js";

const HELLO = { text: "hello" };
const from = (address: string) => ({ "x-forwarded-for": address });
const behindProxy = { trustedProxies: ["127.0.0.1"] };

test("a customer past the limit is told when to return, unless they are in danger", async () => {
  const runtime = manualClock();
  const server = await serveDesk({ limits: { messagesPerMinute: { customer: 1 } } }, undefined, {
    runtime,
  });
  const [customer, admin] = [await server.as("customer"), await server.as("admin")];
  expect((await customer(SEND, HELLO)).status).toBe(200);
  const { status, headers } = await customer(SEND, HELLO);
  expect([status, headers.get("retry-after")]).toEqual([429, "60"]);
  expect((await admin(SEND, { ...HELLO, customer: "u1" })).status).toBe(200);
  expect((await customer(SEND, { text: CRISIS })).body.outcome).toBe("crisis");
  runtime.advance(60_000);
  expect((await customer(SEND, HELLO)).status).toBe(200);
});

test("limits by address and in all hold across servers", async () => {
  const runtime = manualClock();
  const settings = { server: behindProxy, limits: { messagesPerMinute: { address: 1, total: 2 } } };
  const first = await serveDesk(settings, undefined, { runtime });
  const second = await serveDesk(settings, undefined, { runtime, dir: first.app.dir });
  await (await first.as("customer", "u1"))(SEND, HELLO, from("203.0.113.1"));
  await first.app.access.close();
  const other = await second.as("customer", "u2");
  expect((await other(SEND, HELLO, from("203.0.113.1"))).body.error.message).toContain(
    "this address",
  );
  expect((await other(SEND, HELLO, from("203.0.113.2"))).status).toBe(200);
  expect((await other(SEND, HELLO, from("203.0.113.3"))).status).toBe(429);
});

test("requests with no key are limited, and /healthz never is", async () => {
  const server = await serveDesk({ limits: { requestsPerMinute: { address: 1 } } }, undefined, {
    runtime: manualClock(),
  });
  const statuses = [];
  for (const path of ["/metrics", "/metrics", "/healthz"])
    statuses.push((await server.client()(`GET ${path}`)).status);
  expect(statuses).toEqual([401, 429, 200]);
});

test("an account takes ten guesses, from however many addresses", async () => {
  const { app } = await serveDesk({}, undefined, { runtime: manualClock() });
  for (let n = 0; n < 10; n++) await app.access.rates.signIn(`203.0.113.${n}`, "lin@example.com");
  await expect(app.access.rates.signIn("203.0.113.99", "LIN@example.com")).rejects.toMatchObject({
    code: "rate_limited",
  });
});

test("a stream that closes makes room for another", async () => {
  const customer = await (await serveDesk({ limits: { streamsPerAddress: 1 } })).as("customer");
  const path = `/api/v1/conversations/${(await customer(SEND, HELLO)).body.conversation}/events`;
  const first = await customer.follow(path);
  await first.next();
  await expect(customer.follow(path)).rejects.toThrow("too_many_streams");
  await first.return();
  await expect.poll(() => customer.follow(path).then(Boolean), { timeout: 10_000 }).toBe(true);
});

test.each([
  ["customer", { cost: 1 }, "model"],
  ["address", { tokens: 1 }, "model"],
  ["total", { cost: 1 }, "local"],
])(
  "past the %s's spending the agent quotes, and still meets a crisis",
  async (scope, allowance, othersGet) => {
    const runtime = manualClock();
    const chat = scriptedModel(Array(othersGet === "model" ? 3 : 2).fill("It is $29."), {
      cost: 1,
    });
    const settings = { server: behindProxy, limits: { spendingPerDay: { [scope]: allowance } } };
    const server = await serveDesk(settings, chat, { runtime });
    const [spender, other] = [await server.as("customer", "u1"), await server.as("customer", "u2")];
    expect((await spender(SEND, { text: PARKING })).body.source).toBe("model");
    expect((await spender(SEND, { text: PARKING })).body).toMatchObject({
      outcome: "answered",
      source: "local",
    });
    expect((await other(SEND, { text: PARKING }, from("203.0.113.2"))).body.source).toBe(othersGet);
    expect((await spender(SEND, { text: CRISIS })).body.outcome).toBe("crisis");
    runtime.advance(86_400_000);
    expect((await other(SEND, { text: PARKING })).body.source).toBe("model");
  },
);
