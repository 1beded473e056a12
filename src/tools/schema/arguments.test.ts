import { expect, it } from "vitest";
import { z } from "zod";
import { argumentsSchema } from "./arguments.js";
import { schemaForModels } from "./for-models.js";
import { normalise } from "./normalise.js";

const tagged = (kind, properties, required = []) => ({
  type: "object",
  properties: { kind: { const: kind }, ...properties },
  required: ["kind", ...required],
});
const $defs = {
  card: tagged("card", { last4: { type: "string", pattern: "^\\d{4}$" } }, ["last4"]),
  credit: tagged("credit", { months: { type: "integer" } }),
};
const PAYMENT = { oneOf: [{ $ref: "#/$defs/card" }, { $ref: "#/$defs/credit" }] };
const NUMBERS = { type: "array", items: { type: "number" } };

function check(schema, v) {
  const whole = normalise({ type: "object", properties: { v: schema }, $defs });
  const { data, error } = argumentsSchema(whole).safeParse({ v });
  const advice = error?.issues.map(({ path, message }) => `${z.core.toDotPath(path)} ${message}`);
  return { data, advice: advice?.join("; ") };
}

it.each([
  [{ type: "string" }, 4471, "4471"],
  [{ type: "string" }, "007", "007"],
  [{ type: "string" }, null, undefined],
  [{ type: "number" }, "12.50", 12.5],
  [{ type: "number" }, null, undefined],
  [{ type: "number", multipleOf: 0.01 }, 19.99, 19.99],
  [{ type: "boolean" }, "false", false],
  [{ enum: [1, 2] }, "2", 2],
  [{ type: "string", enum: ["a"], nullable: true }, null, null],
  [{ $ref: "#/$defs/card", nullable: true }, null, null],
  [{ type: ["string", "number"] }, "12", "12"],
  [{ anyOf: [{ type: "null" }, { type: "integer" }] }, "12", 12],
  [NUMBERS, '[1, "2"]', [1, 2]],
  [{ items: [{ type: "string" }, { type: "number" }] }, [1, "2"], ["1", 2]],
  [PAYMENT, { kind: "card", last4: 1234 }, { kind: "card", last4: "1234" }],
  [PAYMENT, { kind: "credit", months: null }, { kind: "credit" }],
  [{ type: "string", format: "phone" }, "any", "any"],
  [{ pattern: "^[\\u4e00-\\u9fa5\\_]+$" }, "退_货", "退_货"],
  [{ pattern: "^(?!0)\\d\\-\\d$" }, "1-2", "1-2"],
  [{ properties: { constructor: { type: "string" } } }, {}, {}],
])("reads for %j the value %j", (schema, given, v) => {
  expect(check(schema, given)).toEqual({ data: { v }, advice: undefined });
});

it.each([
  [{ type: "number" }, "", 'v should be a number, not ""'],
  [{ type: "number" }, true, "v should be a number, not true"],
  [{ type: "number" }, "1,200", 'v should be a number, not "1,200"'],
  [{ type: "integer" }, "1.5", 'v should be a whole number, not "1.5"'],
  [{ type: "integer" }, "9007199254740993", 'v should be a whole number, not "9007199254740993"'],
  [{ type: "integer" }, 2 ** 60, "v has too many digits to be sent exactly as a number"],
  [{ type: "string" }, { a: 1 }, "v should be text, not an object"],
  [NUMBERS, 3, "v should be a list, not 3"],
  [NUMBERS, [1, null], "v[1] should be a number, not null"],
  [{ minItems: 1 }, [], "v should not have fewer than 1 items"],
  [{ minimum: 0, exclusiveMinimum: true }, 0, "v should be more than 0, not 0"],
  [{ enum: ["late", "lost"] }, "slow", 'v should be one of "late", "lost", not "slow"'],
  [{ format: "date" }, "2026-02-30", 'v should be a date such as 2026-03-31, not "2026-02-30"'],
  [{ format: "email" }, "li", 'v should be an email address, not "li"'],
  [{ pattern: "^(?!0)\\d$" }, "0", 'v should match pattern "^(?!0)\\d$"'],
  [{ pattern: "^(a+)+$" }, `${"a".repeat(99)}!`, 'v should match pattern "^(a+)+$"'],
  [
    { properties: { a: { pattern: "a" }, b: { pattern: "b" } } },
    { a: "a", b: "a" },
    'v.b should match pattern "b"',
  ],
  [{ properties: { a: { type: "number" } }, required: ["a"] }, { a: null }, "v.a is missing"],
  [PAYMENT, { kind: "card" }, "v.last4 is missing"],
  [{ items: PAYMENT }, [{ kind: "credit" }, { kind: "card" }], "v[1].last4 is missing"],
  [{ ...PAYMENT, nullable: true }, { kind: "card" }, "v.last4 is missing"],
  [
    PAYMENT,
    { kind: "cash", last4: "1234" },
    'v either kind should be "card", or kind should be "credit"',
  ],
  [
    { anyOf: [{ required: ["id"] }, { required: ["email"] }] },
    {},
    "v either id is missing, or email is missing",
  ],
  [
    { oneOf: [{ required: ["a"] }, { required: ["b"] }] },
    { a: 1, b: 1 },
    "v fits more than one of its forms, so give the fields of only one",
  ],
  [{ dependentRequired: { gift: ["to"] } }, { gift: true }, "v.to is missing"],
])("refuses for %j the value %j", (schema, given, advice) => {
  expect(check(schema, given)).toEqual({ data: undefined, advice });
});

it.each(['{"order": ', [1], 7])("refuses %j for all the arguments", (given) => {
  const { error } = argumentsSchema({}).safeParse(given);
  expect(error.issues).toMatchObject([{ message: "The arguments should be one JSON object" }]);
});

it("leaves the caller's arguments as they were", () => {
  const given = ["1"];
  expect(check(NUMBERS, given).data).toEqual({ v: [1] });
  expect(given).toEqual(["1"]);
});

it.each([{ $ref: "#" }, { $ref: "other.json" }])(
  "refuses every call if it cannot use %j",
  (schema) => {
    expect(argumentsSchema(schema).safeParse({}).error.message).toContain("cannot be used");
    expect(argumentsSchema(schema, {}).safeParse({ a: 1 }).data).toEqual({ a: 1 });
  },
);

it("shows models what hosted services accept: an object at the top, and lists with items", () => {
  const order = { properties: { tags: { type: "array" }, note: true }, required: ["tags"] };
  const shown = schemaForModels({
    $ref: "#/$defs/order",
    not: { required: ["a"] },
    $defs: { order },
  });
  expect(shown).toEqual({
    type: "object",
    properties: { tags: { type: "array", items: {} }, note: {} },
    required: ["tags"],
    $defs: expect.anything(),
  });
});

it.each([
  [{ pattern: "K-", description: "Its id." }, { description: "Its id. (pattern: K-)" }],
  [
    { minLength: 1, maxLength: 5000 },
    { minLength: 1, description: "(maxLength: 5000)" },
  ],
  [
    { minimum: 1, maximum: 1e15 },
    { minimum: 1, description: "(maximum: 1000000000000000)" },
  ],
])("puts in words what llama.cpp cannot make a grammar of: %j", (v, shown) => {
  expect(schemaForModels({ properties: { v } }).properties).toEqual({ v: shown });
});
