import { expect, it } from "vitest";
import { openTestToolbox } from "../../../testing/tools.js";
import { startSite } from "../../../testing/web.js";
import { parseYaml } from "../../workspace/index.js";
import { httpTool } from "./http-tool.js";
import { httpToolSettings } from "./settings.js";

function toolOf(parameters: string) {
  const yaml = `purpose: Returns.\nurl: "https://shop.example/{order}"\nparameters:\n${parameters}`;
  return httpTool("shop", parseYaml(httpToolSettings, yaml, "rapport.yaml"));
}

const ITEMS = {
  type: "array",
  items: {
    type: "object",
    properties: { sku: { type: "string" }, quantity: { type: "integer", minimum: 1 } },
    required: ["sku"],
  },
};

it.each([
  ["by name", { items: ITEMS, note: { required: false } }],
  ["as one", { type: "object", properties: { items: ITEMS, note: {} }, required: ["items"] }],
])("sends nested arguments whose schema is given %s", async (_, parameters) => {
  const site = await startSite(() => ({}));
  const shop = { purpose: "Returns.", method: "POST", url: `${site.url}/{order}`, parameters };
  const { use } = await openTestToolbox({ tools: { http: { shop } } });

  const wrong = await use("shop", { items: [{ sku: "A" }, { quantity: 0 }], force: true });
  expect(wrong.text).toBe(
    "shop was not called. order: is missing; force: is not known (use order, items, note); " +
      "items[1].sku: is missing; items[1].quantity: should be at least 1, not 0. " +
      'Example: {"order":"the order","items":[{"sku":"the sku"}]}',
  );
  await use("shop", { order: 7, items: [{ sku: 12, quantity: "2" }] });
  expect(site.requests).toMatchObject([
    { path: "/7", body: '{"items":[{"sku":"12","quantity":2}]}' },
  ]);
});

it("shows the short form as JSON Schema, also for parameters named like its keywords", () => {
  const { parameters } = toolOf(`
  type: { options: [damaged, late], required: false }
  required: { type: boolean, description: Urgent. }
  limit: { type: [integer, null], default: 10 }`);
  expect(parameters).toEqual({
    type: "object",
    properties: {
      order: { type: "string" },
      type: { type: "string", enum: ["damaged", "late"] },
      required: { type: "boolean", description: "Urgent." },
      limit: { type: ["integer", "null"], default: 10 },
    },
    required: ["order", "required"],
    additionalProperties: false,
  });
});

it("follows a parameter's references from the parameter itself", () => {
  const { schema } = toolOf(`
  part:
    properties: { size: { $ref: "#/$defs/size" }, inner: { $ref: "#" } }
    $defs: { size: { enum: [S, M] } }`);
  const issues = (size) =>
    schema.safeParse({ order: "1", part: { inner: { size } } }).error?.issues;
  expect(issues("S")).toBeUndefined();
  expect(issues("XL")).toMatchObject([{ path: ["part", "inner", "size"] }]);
});

it("shows a choice of forms as one object, and still holds a call to one form", () => {
  const { parameters, schema } = toolOf(`
  oneOf:
    - { properties: { to: { const: card }, last4: { type: string } }, required: [to, last4] }
    - { properties: { to: { const: credit } }, required: [to] }`);
  expect(parameters).toEqual({
    type: "object",
    properties: {
      order: { type: "string" },
      to: { anyOf: [{ const: "card" }, { const: "credit" }] },
      last4: { type: "string" },
    },
    required: ["order", "to"],
  });
  const passes = (args) => schema.safeParse({ order: "1", ...args }).success;
  expect(passes({ to: "card", last4: "1234" })).toBe(true);
  expect(passes({ to: "card" })).toBe(false);
  expect(passes({ to: "credit", force: true })).toBe(false);
});

it("gives no example that its schema would refuse", () => {
  expect(toolOf("  order: { pattern: '^K-' }").manual.example).toBeUndefined();
  const { manual } = toolOf("  order: { pattern: '^K-', example: K-1 }");
  expect(manual.example).toEqual({ order: "K-1" });
});

it.each([
  [
    "  a: { type: number, maximun: 50 }",
    ':4: parameters.a.maximun is not a keyword of JSON Schema. Did you mean "maximum"?',
  ],
  ["  a: {}\n  b: { type: float }", ":5: parameters.b.type should be string, number, integer"],
  ["  a: number", ":4: parameters.a should be a schema, such as { type: number }"],
  ["  a: { maximum: many }", ":4: parameters.a.maximum should be number"],
  ["  a: { required: no }", "parameters.a.required should be true, false or a list of names"],
  ["  a: { type: number, options: ['1'] }", "Otherwise use enum"],
  ["  a: { pattern: '(' }", "parameters.a.pattern should be a regular expression"],
  ["  a: { $ref: 'other.json#/a' }", "parameters.a.$ref should point into this schema"],
  [
    "  a:\n    properties:\n      b: { required: false }",
    ":6: parameters.a.properties.b.required should be a list of names",
  ],
  ["  a: { items: { options: [x] } }", 'Did you mean "enum"?'],
  [
    "  type: object\n  properties:\n    a: { type: text }",
    ":6: parameters.properties.a.type should be string",
  ],
  ["  customer: {}", "should not declare customer"],
  ["  allOf: [{ properties: { customer: {} } }]", "should not declare customer"],
])("names the mistake in %j", (parameters, message) => {
  expect(() => toolOf(parameters)).toThrow(message);
});
