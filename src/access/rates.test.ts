import { expect, test } from "vitest";
import { codeOf, openTestAccess } from "../../testing/access.js";
import { HOUR_MS, MINUTE_MS } from "../durations.js";

const [HOME, CAFE] = ["203.0.113.1", "203.0.113.2"];
const customer = (name: string) => ({ role: "customer", customer: name });
const staff = (id: string) => ({ role: "operator", id, name: id });
const noDanger = async () => false;

test.each([
  ["customer", customer("u1"), CAFE, "rate_limited"],
  ["customer", customer("u2"), HOME, "ok"],
  ["address", customer("u2"), HOME, "rate_limited"],
  ["address", customer("u1"), CAFE, "ok"],
  ["total", customer("u2"), CAFE, "rate_limited"],
  ["total", staff("lin"), HOME, "ok"],
])("once u1 has used up the %s limit, %j at %s: %s", async (scope, caller, address, code) => {
  const { rates, clock } = await openTestAccess({ messagesPerMinute: { [scope]: 1 } });
  await rates.message(customer("u1"), HOME, noDanger);
  expect(await codeOf(rates.message(caller, address, noDanger))).toBe(code);
  expect(await codeOf(rates.message(caller, address, async () => true))).toBe("ok");
  clock.advance(MINUTE_MS);
  expect(await codeOf(rates.message(caller, address, noDanger))).toBe("ok");
});

test("of messages that come at once, the limit lets in its number and counts no more", async () => {
  const { rates } = await openTestAccess({ messagesPerMinute: { customer: 2, total: 3 } });
  const send = (name: string) => codeOf(rates.message(customer(name), HOME, noDanger));
  const codes = await Promise.all(Array(6).fill("u1").map(send));
  expect(codes.filter((code) => code === "ok")).toHaveLength(2);
  expect(await send("u2")).toBe("ok");
});

test("staff's requests are counted by key, and all others' by address", async () => {
  const { rates } = await openTestAccess({ requestsPerMinute: { address: 1, staff: 1 } });
  for (const [caller, address, code] of [
    [undefined, HOME, "ok"],
    [customer("u1"), HOME, "rate_limited"],
    [customer("u1"), CAFE, "ok"],
    [staff("lin"), HOME, "ok"],
    [staff("lin"), CAFE, "rate_limited"],
    [staff("bo"), HOME, "ok"],
  ]) {
    expect(await codeOf(rates.request(caller, address)), JSON.stringify(caller)).toBe(code);
  }
});

test("an address has fifty sign-ins in ten minutes, to however many accounts", async () => {
  const { rates, clock } = await openTestAccess();
  for (let n = 0; n < 50; n++) await rates.signIn(HOME, `${n}@example.com`);
  clock.advance(9 * MINUTE_MS);
  await expect(rates.signIn(HOME)).rejects.toMatchObject({ retryAfterSeconds: 60 });
  expect(await codeOf(rates.signIn(CAFE))).toBe("ok");
  clock.advance(MINUTE_MS);
  expect(await codeOf(rates.signIn(HOME))).toBe("ok");
});

test.each([
  [{ customer: { tokens: 30 } }, "u1", "spending_limit"],
  [{ customer: { tokens: 31 } }, "u1", "ok"],
  [{ customer: { cost: 2 } }, "u1", "spending_limit"],
  [{ customer: { cost: 2 } }, "neighbour", "ok"],
  [{ address: { cost: 2 } }, "neighbour", "spending_limit"],
  [{ address: { cost: 2 } }, "stranger", "ok"],
  [{ total: { cost: 2 } }, "stranger", "spending_limit"],
])("under %j, once u1 has spent 30 tokens for 2, %s: %s", async (spendingPerDay, next, code) => {
  const { spending, clock } = await openTestAccess({ spendingPerDay });
  const answer = async () => ({ usage: { inputTokens: 20, outputTokens: 10, cost: 2 } });
  const chat = spending.limited({ chat: () => ({ generate: answer, object: answer }) }).chat();
  for (const [id, address] of Object.entries({ u1: HOME, neighbour: HOME, stranger: CAFE })) {
    spending.seenAt({ id }, address);
  }
  await chat.generate({ customerId: "u1" });
  // The clock starts at 09:00 UTC.
  clock.advance(15 * HOUR_MS - 1);
  expect(await codeOf(chat.object({ customerId: next }))).toBe(code);
  clock.advance(1);
  expect(await codeOf(chat.generate({ customerId: next }))).toBe("ok");
});
