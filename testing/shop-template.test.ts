import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTestApp, testWorkspace } from "./app.js";
import { scriptedModel } from "./models.js";
import { calls, decide } from "./orders.js";
import { startSite } from "./web.js";

async function openShop(options = {}) {
  const dir = options.dir ?? (await testWorkspace({ template: "shop", ...options }));
  const app = await openTestApp({ ...options, dir });
  const file = join(dir, "orders.json");
  const say = async (text, customer = "me") => (await app.say(text, { customer })).reply;
  const order = (id) => JSON.parse(readFileSync(file, "utf8")).find((each) => each.id === id);
  /** Calls the service itself, past every policy. */
  const service = async (name, args) => {
    const [tool] = await app.toolbox.resolve([`orders__${name}`]);
    return tool.run(args, { signal: AbortSignal.timeout(20_000) });
  };
  return { app, dir, file, say, order, service };
}

test.each([
  ["Where is my order?", "K-1002", "HP1002US", "Cancel K-1001", "yes, cancel it please"],
  ["我的订单到哪了？", "k1002", "快递单号 HP1002US", "取消订单 K-1001", "是的，取消"],
])("with no chat model it tracks and cancels: %s", async (where, which, found, cancel, yes) => {
  const { say, order } = await openShop();
  expect(await say(where)).toMatch(/K-1001.+K-1004/);
  expect(await say(which)).toContain(found);
  expect(await say(cancel)).toContain("54");
  expect(order("K-1001").status).toBe("processing");
  expect(await say(yes)).toMatch(/is cancelled|已取消/);
  expect(order("K-1001")).toMatchObject({ status: "cancelled", refunds: [{ amount: 54 }] });
});

test("a visitor gets orders of their own, and their second refund waits for staff", async () => {
  const { app, say, order } = await openShop();
  const paid = () => order("K-3007").refunds.map(({ amount }) => amount);
  expect(await say("I want a refund", "u1")).toContain("K-3007");
  expect(await say("K-3007", "u1")).toContain("$134");
  await say("$42", "u1");
  expect(await say("yes", "u1")).toContain("RF-3007-1");
  await say("Refund $14 on K-3007", "u1");
  expect(await say("yes", "u1")).toContain("approv");
  expect(paid()).toEqual([42]);
  expect((await decide(app, true)).join()).toContain("RF-3007-2");
  expect(paid()).toEqual([42, 14]);
});

test("what the policies refuse is explained, and changes nothing", async () => {
  const { say, file } = await openShop();
  await say("Track K-1001");
  const before = readFileSync(file, "utf8");
  for (const [text, reason] of [
    ["Track order K-2002", "your own orders"],
    ["Cancel K-2001", "your own orders"],
    ["Refund $5 on K-3003", "your own orders"],
    ["Cancel K-1002", "already shipped"],
    ["Refund $135 on K-1003", "At most $134"],
    ["Refund $5 on K-1004", "30 days"],
    ["Refund $5 on K-1002", "not been delivered"],
    ["Cancel K-9999", "couldn't find"],
  ]) {
    expect(await say(text), text).toContain(reason);
    await say("yes");
  }
  expect(readFileSync(file, "utf8")).toBe(before);
});

test.each([
  [["K-1002"], "HP1002US"],
  [["Did K-1002 leave the warehouse?"], "HP1002US"],
  [["K-1002什么情况？"], "HP1002US"],
  [["Where is my order?", "1002"], "HP1002US"],
  [["Refund $10 on K-1003", "cancel"], "dropped your refund"],
  [["I want a refund", "cancel that"], "dropped your refund"],
  [["我要退款", "取消"], "不再办理退款"],
  [["I want a refund", "cancel K-1001"], "Cancel order K-1001"],
  [["我要退款", "取消订单"], "办理订单取消"],
])("%j is taken as meant", async (texts, expected) => {
  const { say } = await openShop();
  for (const text of texts.slice(0, -1)) await say(text);
  expect(await say(texts.at(-1))).toContain(expected);
});

test("a guest who proves the order's address can cancel it", async () => {
  const { app, say, order } = await openShop();
  const mails = [];
  app.mailer.isConfigured = () => true;
  app.mailer.send = async (mail) => {
    mails.push(mail);
    return { rejected: [] };
  };
  expect(await say("Cancel K-3001", "visitor")).toContain("email address");
  await say("guest@example.com", "visitor");
  expect(await say(mails[0].text.match(/\d{6}/)[0], "visitor")).toContain("Cancel order K-3001");
  await say("yes", "visitor");
  expect(order("K-3001").status).toBe("cancelled");
});

test("a model returns chosen items and changes an address, each after a yes", async () => {
  const items = [
    { sku: "CUP", quantity: 2 },
    { sku: "TEAPOT", quantity: 1 },
  ];
  const address = { name: "Sam Rivers", street: "8 Mill Road", city: "Bend, OR", zip: "97701" };
  const chat = scriptedModel([
    calls("orders__return_items", { order: "K-1003", items }),
    "Thank you.",
    calls("orders__change_address", { order: "K-1001", address }),
    "Thank you.",
  ]);
  const dir = await testWorkspace({ template: "shop" });
  const agent = join(dir, "agents/default.yaml");
  writeFileSync(agent, `${readFileSync(agent, "utf8")}\nmemory: { learn: [], summaryTokens: 0 }`);
  const { say, order, service } = await openShop({ dir, chat });
  expect(await say("Two cups and the pot should go back")).toContain(
    "Return Celadon cup × 2, Glass teapot × 1 from order K-1003?",
  );
  await say("yes");
  expect(order("K-1003").returns).toMatchObject([{ items, refundOnArrival: 70 }]);
  expect((await service("get_order", { order: "K-1003" })).data.refundable).toBe(64);
  expect(await say("I have moved to 8 Mill Road, Bend, OR 97701")).toContain("8 Mill Road");
  await say("yes");
  expect(order("K-1001").address).toEqual(address);
});

test("the service refuses what is impossible, and keeps nothing of it", async () => {
  const { service, file } = await openShop();
  await service("get_order", { order: "K-1001" });
  const before = readFileSync(file, "utf8");
  const cups = { sku: "CUP", quantity: 3 };
  for (const [name, args, reason] of [
    ["cancel_order", { order: "K-1002" }, "K-1002 is shipped"],
    ["refund_order", { order: "K-1003", amount: 0.005 }, "whole cents"],
    ["refund_order", { order: "K-1003", amount: -5 }, "above zero"],
    ["refund_order", { order: "K-1003", amount: 135 }, "Only $134"],
    ["return_items", { order: "K-1003", items: [cups, cups] }, "Only 1 of CUP"],
    ["return_items", { order: "K-1004", items: [cups] }, "has no item CUP"],
    ["change_address", { order: "K-1003", address: {} }, "K-1003 is delivered"],
  ]) {
    await expect(service(name, args)).rejects.toThrow(reason);
  }
  expect(readFileSync(file, "utf8")).toBe(before);
});

test("two processes lose none of each other's writes, and outlive a dead one's lock", async () => {
  const one = await openShop();
  const other = await openShop({ dir: one.dir });
  mkdirSync(`${one.file}.lock`);
  utimesSync(`${one.file}.lock`, 0, 0);
  const refund = ({ service }) => service("refund_order", { order: "K-1003", amount: 1 });
  await refund(one);
  await Promise.all(Array.from({ length: 20 }, () => [refund(one), refund(other)]).flat());
  expect(one.order("K-1003").refunds).toHaveLength(41);
  expect(existsSync(`${one.file}.lock`)).toBe(false);
});

test("a damaged orders.json is an outage, and is left as it is", async () => {
  const { app, file } = await openShop();
  writeFileSync(file, "[{");
  const turn = await app.say("Track K-1001");
  expect(turn.outcome).toBe("handoff");
  expect(readFileSync(file, "utf8")).toBe("[{");
});

test("the HTTP tools in rapport.yaml's comments can take the example service's place", async () => {
  const found = { id: "K-7001", customer: "me", status: "processing", refundable: 9 };
  const site = await startSite(({ method }) =>
    method === "GET" ? found : { refund: { amount: 9 } },
  );
  const read = (path) =>
    readFileSync(new URL(`../templates/shop/${path}`, import.meta.url), "utf8");
  const text = read("rapport.yaml");
  const http = text
    .slice(text.indexOf("  # http:"))
    .replaceAll("  # ", "  ")
    .replaceAll("https://shop.example.com", site.url)
    .replace(/\$\{SHOP_KEY\}/, "key");
  const files = {
    "rapport.yaml": `region: US\ntools:\n${http}`,
    "agents/default.yaml": read("agents/default.yaml").replace(/.*example service only\n/, ""),
  };
  const { say } = await openShop({ files });
  await say("Cancel K-7001");
  expect(await say("yes")).toContain("K-7001 is cancelled");
  expect(site.requests[0].path).toBe("/api/customers/me/orders");
  expect(site.requests.at(-1)).toMatchObject({ method: "POST", path: "/api/orders/K-7001/cancel" });
});
