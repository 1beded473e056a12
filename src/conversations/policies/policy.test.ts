import { expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { compileExpression } from "./expression.js";
import { totalsOf } from "./totals.js";

const scope = {
  args: { amount: 19.9, count: 2 },
  order: { placed: "2027-03-01T00:00:00Z", items: [{ sku: "A", price: 24 }] },
  customer: { id: "u1", verified: false, role: null },
  now: new Date("2027-03-20T00:00:00Z"),
};

test.each([
  ["args.amount + 1", 20.9],
  ["2 * args.count == 4", true],
  ["args.count / 4", 0.5],
  ["args.count % 2 == 0", true],
  ["size(order.items) < args.count", true],
  ["order.items.exists(item, item.sku == 'A' && item.price > 20)", true],
  ["now - timestamp(order.placed) < duration('720h')", true],
  ["round(0.1 + 0.2, 2) == 0.3", true],
  ["money(args.amount, 'USD')", "$19.90"],
  ["has(customer.email)", false],
])("%s is %j", (source, value) => {
  expect(compileExpression(source, ["order"]).valueIn(scope)).toBe(value);
});

test.each([
  ["require: [{ that: 'args.amount >' }]", /:5.*Unexpected token/],
  ["require: [{ that: ordr.total > 1 }]", /:5.*Unknown variable: ordr/],
  ["approval: customer.emial == ''", /:5.*emial/],
  ["approval: size(args)", /:5.*true or false/],
  ["confirm: 'Refund {amount}?'", /:5.*Unknown variable: amount/],
  ["read: { total: { tool: fetch_page } }", /:5/],
  [
    "read: { a: { tool: fetch_page, args: { url: b.url } }, b: { tool: fetch_page } }",
    /:5.*Unknown variable: b/,
  ],
])("%s is refused on load, with file and line", async (policy, problem) => {
  const agent = `name: Mei\ntools:\n  policies:\n    fetch_page:\n      ${policy}\n`;
  const opening = openTestApp({ files: { "agents/default.yaml": agent } });
  await expect(opening).rejects.toThrow(new RegExp(`default\\.yaml${problem.source}`));
});

test.each([
  [[{ amount: 0.1 }, { amount: 0.2 }], { amount: 0.3 }],
  [[{ amount: "19.90", note: "x" }, { amount: 5 }, undefined], { amount: 24.9 }],
  [[{ pay: { amount: 5 } }, { pay: { amount: 6 }, tip: 1 }], { pay: { amount: 11 }, tip: 1 }],
])("the totals of %j", (calls, totals) => expect(totalsOf(calls)).toEqual(totals));
