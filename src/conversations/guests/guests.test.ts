import PostalMime from "postal-mime";
import { expect, test } from "vitest";
import { promptOf, scriptedModel } from "../../../testing/models.js";
import { calls, openOrders } from "../../../testing/orders.js";
import { startSmtp } from "../../../testing/smtp.js";

const POLICIES = `
    get_order:
      read: { order: { tool: get_order, args: { order: args.order } } }
      require: [{ that: order.email == customer.email, else: "That order is someone else's." }]`;
const TRACKING = `
flows:
  track:
    title: order lookup
    words: [track]
    slots: { order: { type: code, label: order, ask: Which order? } }
    steps:
      - collect: [order]
      - { lookup: get_order, args: { order: "{order}" } }
      - end: It is {get_order.status}, with {get_order.items}.`;

async function open(chat) {
  const smtp = await startSmtp();
  const clock = { shift: 0 };
  const app = await openOrders(chat, {
    policies: POLICIES,
    agent: TRACKING,
    settings: `mail: ${JSON.stringify(smtp.settings)}`,
    runtime: { now: () => Date.now() + clock.shift },
  });
  const code = async () =>
    (await PostalMime.parse(smtp.received.at(-1).raw)).text.match(/\d{6}/)[0];
  const say = async (text, customer = "guest") => (await app.say(text, { customer })).reply;
  return { app, smtp, clock, code, say };
}

const otherThan = (code) => String((Number(code) + 1) % 1e6).padStart(6, "0");

test("with no chat model, a guest proves an address and the flow goes on", async () => {
  const { say, code, smtp, clock } = await open();
  expect(await say("track order K-1")).toContain("Which email address");
  expect(await say("It's Ana@example.com")).toContain("sent a six-digit code");
  expect(smtp.received).toMatchObject([{ to: ["ana@example.com"] }]);
  expect(await say(otherThan(await code()))).toContain("not the code");
  expect(await say(`It is ${await code()}`)).toMatch(
    /confirmed[\s\S]*packed, with \(name: Oolong tin/,
  );
  expect(await say("track order K-3")).toContain("someone else's");

  clock.shift = 2 * 86_400_000;
  expect(await say("track order K-1")).toContain("Which email address");
});

test("a code is spent after five tries or ten minutes, and is no good to another guest", async () => {
  const { say, code, clock } = await open();
  for (const text of ["track order K-1", "ana@example.com"]) await say(text);
  const first = await code();
  expect(await say(first, "stranger")).not.toContain("confirmed");
  for (let tries = 0; tries < 5; tries++) await say(otherThan(first));
  expect(await say(first)).toContain("no longer");

  await say("ana@example.com");
  clock.shift = 11 * 60_000;
  expect(await say(await code())).toContain("no longer");
});

test("an address gets five codes a day, however many guests ask", async () => {
  const { say, smtp } = await open();
  let last = "";
  for (let guest = 0; guest < 6; guest++) {
    await say("track order K-1", `guest${guest}`);
    last = await say("ana@example.com", `guest${guest}`);
  }
  expect(last).toContain("can't send a code");
  expect(smtp.received).toHaveLength(5);
});

test("a model can have a code sent only to an address that the customer typed, and cannot vouch for one", async () => {
  const getOrder = calls("get_order", { order: "K-1" });
  const verify = (email) => calls("verify_email", { email });
  const chat = scriptedModel([
    getOrder,
    verify("bo@example.com"),
    verify("ana@example.com"),
    getOrder,
    "K-1 is packed.",
  ]);
  const { say, code, smtp } = await open(chat);
  expect(await say("Where is K-1? I am ana@example.com")).toContain("six-digit code");
  expect(promptOf(chat.requests[2])).toMatch(/not proved[\s\S]*not written this address/);
  expect(promptOf(chat.requests[2])).not.toContain("packed");
  expect(smtp.received).toHaveLength(1);
  expect(await say(await code())).toBe("K-1 is packed.");
});
