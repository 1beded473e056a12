import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { checkGrounding } from "../index.js";

const moment = { now: Date.UTC(2026, 2, 10, 12), timeZone: "UTC" };
const folder = new URL("./fixtures/", import.meta.url);
const shops = readdirSync(folder).flatMap((file) =>
  parse(readFileSync(new URL(file, folder), "utf8")),
);
/** A case is a reply, or the customer's message and the reply. */
const casesOf = (replies) =>
  replies.map((reply) => (Array.isArray(reply) ? [reply[1], [reply[0]]] : [reply, []]));

describe.each(shops)("$name", ({ sources, right, wrong }) => {
  it.each(casesOf(right))("accepts %j", (text, customerSaid) => {
    expect(checkGrounding(text, { sources, customerSaid, moment })).toEqual([]);
  });

  it.each(casesOf(wrong))("refuses %j", (text, customerSaid) => {
    expect(checkGrounding(text, { sources, customerSaid, moment })).not.toEqual([]);
  });
});

const instructions = (text, sources, grounds = {}) =>
  checkGrounding(text, { sources, moment, ...grounds }).map(({ instruction }) => instruction);

it.each([
  [
    "The teapot is $32.",
    "Item: Teapot; Price: $48\nItem: Cups; Price: $32",
    '"$32" belongs to "Cups". For "Teapot" the source gives $48.',
  ],
  [
    "The teapot is $32.",
    '[{"name":"Teapot","price":48},{"name":"Cups","price":32}]',
    '"$32" belongs to "Cups". For "Teapot" the source gives 48.',
  ],
  [
    "大床房周末480元。",
    "房型：大床房；平日：480元；周末：580元",
    '"480元" belongs to "平日". For "周末" the source gives 580元.',
  ],
  ["It comes on Monday, March 6.", "2026-03-06", '"March 6" is a Friday, not a Monday.'],
])("tells the model why %j is wrong", (text, source, reason) => {
  expect(instructions(text, [source])).toEqual([expect.stringContaining(reason)]);
});

it.each([
  ["cut short", '{"prices": {"economy": 121, "business": 239}, "seats": [{"row'],
  ["after some prose", 'Found one flight: {"prices": {"economy": 121}}'],
  ["one value a line", '{"fare": 87}\n{"fare": 121}'],
  [
    "inside a string",
    JSON.stringify({ content: JSON.stringify({ note: "x".repeat(80), fare: 121 }) }),
  ],
])("reads JSON that is %s", (_, source) => {
  expect(instructions("It is $121.", [source])).toEqual([]);
  expect(instructions("It is $122.", [source])).toHaveLength(1);
});

it("tells a tool's time in the customer's zone", () => {
  const local = { moment: { ...moment, timeZone: "Asia/Shanghai" } };
  const sources = ['{"at":"2026-03-12T22:30:00Z"}'];
  expect(instructions("3月13日早上6:30", sources, local)).toEqual([]);
  expect(instructions("3月13日早上7:30", sources, local)).toHaveLength(1);
});

it("keeps to the row among thousands", () => {
  const rows = Array.from({ length: 3000 }, (_, index) => ({
    sku: `K${index + 1000}`,
    price: index + 0.5,
  }));
  const sources = [JSON.stringify(rows)];
  expect(instructions("K2500 is $1,500.50.", sources)).toEqual([]);
  expect(instructions("K2500 is $1,501.50.", sources)).toHaveLength(1);
});

it.each([
  ["nested without end", "[".repeat(50_000) + "]".repeat(50_000)],
  ["all bars", "|".repeat(50_000)],
  ["all labels", "a: b; ".repeat(10_000)],
  ["null", "null"],
])("takes a source that is %s", (_, source) => {
  expect(instructions("It is $121.", [source])).toHaveLength(1);
});

it("refuses a reply of more than 300 figures as a whole", () => {
  expect(instructions("$5, ".repeat(300), ["$5"])).toEqual([]);
  expect(instructions("$5, ".repeat(301), ["$5"])).toEqual([
    expect.stringContaining("at most 300"),
  ]);
});
