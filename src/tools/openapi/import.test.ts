import { describe, expect, it } from "vitest";
import { z } from "zod";
import { startSite } from "../../../testing/web.js";
import { parseYaml } from "../../workspace/index.js";
import { httpTool } from "../http/http-tool.js";
import { buildRequest, FORM } from "../http/request.js";
import { toolsSettings } from "../settings.js";
import { importTools } from "./import.js";
import { withTools } from "./save.js";

const TEXT = { type: "string" };
const LIST = { type: "array", items: TEXT };
const RANGE = { type: "object", properties: { min: TEXT } };
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const body = (schema, type = "application/json", encoding = undefined) => ({
  requestBody: { content: { [type]: { schema, encoding } } },
});
const param = (where, more) => ({ parameters: [{ name: "v", in: where, schema: TEXT, ...more }] });

function importOf(operation, { method = "post", path = "/a", options = {}, ...rest } = {}) {
  const document = {
    openapi: "3.1.0",
    info: { title: "Shop" },
    servers: [{ url: "https://shop.example/" }],
    paths: { [path]: { [method]: operation } },
    ...rest,
  };
  return importTools(JSON.stringify(document), "shop.json", options);
}

/** By way of rapport.yaml, with each variable standing for its own name. */
function loaded({ tools, leftOut }) {
  expect(leftOut).toEqual([]);
  const env = new Proxy({}, { get: (_, name) => name });
  const file = parseYaml(z.object({ tools: toolsSettings }), withTools("", tools).text, "r", env);
  const [[name, settings]] = Object.entries(file.tools.http);
  const tool = httpTool(name, settings);
  const accepts = (args) => tool.schema.safeParse(args).success;
  function send(args) {
    const { url, ...rest } = buildRequest(settings, { ...tool.schema.parse(args), customer: "li" });
    return { ...rest, url: decodeURI(url.href), target: decodeURI(url.pathname + url.search) };
  }
  return { tool, accepts, send };
}

describe("parameters", () => {
  it.each([
    [{ schema: LIST }, ["a", "b"], "?v=a&v=b"],
    [{ schema: LIST, explode: false }, ["a", "b"], "?v=a,b"],
    [{ schema: { anyOf: [LIST, { type: "null" }] }, explode: false }, ["a", "b"], "?v=a,b"],
    [{ schema: LIST, style: "spaceDelimited" }, ["a", "b"], "?v=a b"],
    [{ schema: LIST, style: "pipeDelimited" }, ["a", "b"], "?v=a|b"],
    [{ schema: LIST, name: "v[]" }, ["a", "b"], "?v[]=a&v[]=b"],
    [{ schema: RANGE }, { min: "1" }, "?min=1"],
    [{ schema: RANGE, style: "deepObject", explode: true }, { min: "1" }, "?v[min]=1"],
    [{ schema: undefined, content: { "application/json": { schema: LIST } } }, ["a"], '?v=["a"]'],
    [{ schema: { type: "integer", default: 5 } }, undefined, ""],
    [{ schema: { type: "string", enum: [1, 2] } }, "2", "?v=2"],
  ])("go into the query as %j says", (more, v, query) => {
    expect(loaded(importOf(param("query", more))).send({ v }).target).toBe(`/a${query}`);
  });

  it("are read with quoted numbers and truth values, and in any case", () => {
    const schema = { type: "array", items: TEXT, maxItems: "2" };
    const operation = param("Query ", { schema, required: "true", explode: "false" });
    const { accepts, send } = loaded(importOf(operation, { method: "GET" }));
    expect([accepts({}), accepts({ v: ["a", "b", "c"] })]).toEqual([false, false]);
    expect(send({ v: ["a", "b"] }).target).toBe("/a?v=a,b");
  });

  it("get names that models accept, and keep their own on the wire", () => {
    const parameters = [
      { name: "id", in: "path", schema: TEXT },
      { name: "订单号", in: "query", schema: TEXT },
      { name: "X-Store", in: "header", schema: TEXT },
      { name: "Content-Type", in: "header", required: true, schema: TEXT },
      { name: "theme", in: "cookie", schema: TEXT },
    ];
    const operation = { parameters, ...body({ properties: { id: TEXT, "ship to": TEXT } }) };
    const { tool, send } = loaded(importOf(operation, { path: "/a/{id}/{line-no}" }));
    expect(tool.parameters.properties.field.description).toBe("订单号");
    const args = { id: "1", line_no: "2", field: "3", X_Store: "4", id_2: "5", ship_to: "6" };
    expect(send(args)).toMatchObject({
      target: "/a/1/2?订单号=3",
      headers: { "x-store": "4" },
      body: '{"id":"5","ship to":"6"}',
    });
    expect(Object.keys(tool.parameters.properties).sort()).toEqual(Object.keys(args).sort());
  });

  it("are filled with the customer's id where they hold it", () => {
    const operation = {
      ...param("query", { name: "user" }),
      ...body({ properties: { customer: TEXT } }),
    };
    const { accepts, send } = loaded(importOf(operation, { options: { customer: ["user"] } }));
    expect(send({})).toMatchObject({ target: "/a?user=li", body: '{"customer":"li"}' });
    expect(accepts({ user: "wang" })).toBe(false);
    expect(() => importOf(operation, { options: { customer: ["usr"] } })).toThrow('"usr"');

    const record = loaded(importOf(body({ properties: { customer: RANGE } })));
    expect(record.send({ customer_2: { min: "1" } }).body).toBe('{"customer":{"min":"1"}}');
  });
});

describe("bodies", () => {
  const fields = { properties: { a: TEXT, r: RANGE } };
  const args = { a: "x y", r: { min: "1" } };
  it.each([
    ["delete", body(fields), args, JSON.stringify(args), "application/json"],
    ["put", body(LIST, "*/*"), { body: ["a"] }, '["a"]', "application/json"],
    ["post", body({ type: "object" }), { body: { a: 1 } }, '{"a":1}', "application/json"],
    [
      "patch",
      body(fields, "application/merge-patch+json"),
      { a: "" },
      '{"a":""}',
      "application/merge-patch+json",
    ],
    ["post", body(fields, FORM), args, "a=x%20y&r=%7B%22min%22%3A%221%22%7D", FORM],
    [
      "post",
      body(fields, FORM, { r: { style: "deepObject" } }),
      args,
      "a=x%20y&r%5Bmin%5D=1",
      FORM,
    ],
  ])("are sent with %s as %j says", (method, operation, given, sent, type) => {
    expect(loaded(importOf(operation, { method })).send(given)).toMatchObject({
      target: "/a",
      body: sent,
      headers: { "content-type": type },
    });
  });

  it("may be one of several children, each of which inherits from the choice", () => {
    const mapping = { card: "#/components/schemas/Card", credit: "Credit" };
    const schemas = {
      Payment: {
        properties: { kind: TEXT },
        oneOf: [ref("Card"), ref("Credit")],
        discriminator: { propertyName: "kind", mapping },
      },
      Card: { allOf: [ref("Payment"), { properties: { last4: TEXT }, required: ["last4"] }] },
      Credit: { allOf: [ref("Payment")] },
    };
    const { accepts } = loaded(importOf(body(ref("Payment")), { components: { schemas } }));
    const bodies = [
      { kind: "card", last4: "1" },
      { kind: "credit" },
      { kind: "card" },
      { kind: "x" },
    ];
    expect(bodies.map((one) => accepts({ body: one }))).toEqual([true, true, false, false]);
  });

  it("are checked at any depth where schemas hold each other", () => {
    const schemas = {
      Box: { type: "object", properties: { bag: ref("Bag"), size: { maximum: 9 } } },
      Bag: { type: "object", properties: { box: ref("Box") } },
    };
    const { accepts } = loaded(importOf(body(ref("Box")), { components: { schemas } }));
    const deep = (size) => ({ bag: { box: { bag: { box: { size } } } } });
    expect([accepts(deep(9)), accepts(deep(10))]).toEqual([true, false]);
  });

  it("stay small where each schema uses the next twice", () => {
    const levels = Array.from({ length: 40 }, (_, n) => {
      const next = n < 39 ? ref(`L${n + 1}`) : TEXT;
      return [`L${n}`, { type: "object", properties: { a: next, b: next } }];
    });
    const components = { schemas: Object.fromEntries(levels) };
    const { accepts } = loaded(importOf(body(ref("L0")), { components }));
    expect([accepts({ b: { a: {} } }), accepts({ b: { a: 1 } })]).toEqual([true, false]);
  });

  it("lose only the rules that cannot be read", () => {
    const a = { type: "String", required: true, pattern: "(?<", faker: "name", maxLength: 3 };
    const { tool } = loaded(importOf(body({ properties: { a, b: { const: null } } })));
    expect(tool.parameters.properties).toEqual({ a: { maxLength: 3 }, b: { type: "null" } });
  });
});

describe("keys", () => {
  const securitySchemes = {
    key: { type: "apiKey", in: "query", name: "key" },
    sid: { type: "apiKey", in: "cookie", name: "sid" },
    app: { type: "apiKey", in: "header", name: "X-App" },
    basic: { type: "http", scheme: "Basic" },
    oauth: { type: "oauth2" },
    tls: { type: "mutualTLS" },
  };
  const around = { method: "get", security: [{ basic: [] }], components: { securitySchemes } };
  it.each([
    [{}, "/a", { authorization: "Basic TOOLS_SHOP_BASIC" }],
    [{ security: [] }, "/a", {}],
    [{ security: [{ tls: [] }, {}] }, "/a", {}],
    [
      { security: [{ tls: [] }, { oauth: [] }] },
      "/a",
      { authorization: "Bearer TOOLS_SHOP_OAUTH" },
    ],
    [
      { security: [{ key: [], sid: [] }] },
      "/a?key=TOOLS_SHOP_KEY",
      { cookie: "sid=TOOLS_SHOP_SID" },
    ],
    [
      { security: [{ app: [] }], ...param("header", { name: "x-app", required: true }) },
      "/a",
      { "x-app": "TOOLS_SHOP_APP" },
    ],
    [
      { security: [], ...param("header", { name: "X-Api-Key" }) },
      "/a",
      { "x-api-key": "TOOLS_SHOP_X_API_KEY" },
    ],
  ])("come from the environment, never from a model: %j", (operation, target, headers) => {
    const { tool, send } = loaded(importOf(operation, around));
    expect(tool.parameters.properties).toEqual({});
    expect(send({})).toEqual({ url: expect.any(String), target, headers });
  });

  it("cannot be drawn out of the environment by the file", () => {
    const secret = ["$", "{OPENAI_API_KEY}"].join("");
    const { tool } = loaded(
      importOf({ summary: secret, ...param("query", { description: secret }) }),
    );
    expect(tool.manual.purpose).toBe("$ {OPENAI_API_KEY}");
    expect(tool.parameters.properties.v.description).toBe("$ {OPENAI_API_KEY}");
    const { leftOut } = importOf(param("query", { schema: { enum: [secret] } }));
    expect(leftOut[0].why).toContain("would be filled from the environment");
    expect(() => importOf({}, { servers: [{ url: `https://a.example/${secret}` }] })).toThrow(
      "--server",
    );
  });
});

it.each([
  [
    [{ url: "http://a.example/v1" }, { url: "https://a.example/v1" }],
    undefined,
    "https://a.example/v1/a",
  ],
  [[{ url: "/v1" }], "https://b.example", "https://b.example/v1/a"],
  [[{ url: "/v1" }], "https://b.example/v2/", "https://b.example/v2/a"],
  [[{ url: "https://a.example/v1" }], "https://b.example", "https://b.example/a"],
])("finds the address in %j, given %s", (servers, server, url) => {
  expect(importOf({ servers }, { options: { server } }).tools[0].settings.url).toBe(url);
});

it.each([
  ["get", "getOrder", "getOrder", "read"],
  ["head", "orders/exists__now", "orders_exists_now", "read"],
  ["post", undefined, "post_orders_by_id", "write"],
  ["delete", "取消订单", "delete_orders_by_id", "write"],
  ["put", "send_email", "send_email_2", "write"],
])("makes %s %s the tool %s, a %s", (method, operationId, name, risk) => {
  const { tool } = loaded(importOf({ operationId }, { method, path: "/orders/{id}" }));
  expect(tool).toMatchObject({ name, risk, needsApproval: risk === "write" });
});

it.each([
  [body({}, "multipart/form-data"), "Its body is multipart/form-data"],
  [body(ref("Gone")), "#/components/schemas/Gone, which the file does not hold"],
  [body({ $ref: "common.yaml#/Order" }), "common.yaml#/Order, which is not read"],
  [param("path", { style: "matrix" }), "v has the matrix style"],
  [param("cookie", { required: true }), 'v goes in "cookie"'],
  [param("query", { schema: { maximum: "ten" } }), "properties.v.maximum should be number"],
  [{ parameters: [{ $ref: "#/paths/~1a/post/parameters/0" }] }, "refers to itself"],
  [{ security: [{ sso: [] }] }, "signs in by sso, which the file does not define"],
])("says why it leaves out %j", (operation, why) => {
  expect(importOf(operation)).toEqual({
    tools: [],
    leftOut: [{ what: "post_a (POST /a)", why: expect.stringContaining(why) }],
  });
});

it("fetches no reference, and needs none that only a response has", async () => {
  const site = await startSite(() => TEXT);
  const remote = { $ref: `${site.url}/order.json` };
  expect(importOf(body(remote)).leftOut).toHaveLength(1);
  expect(importOf({ responses: { 200: remote } }).tools).toHaveLength(1);
  await fetch(`${site.url}/afterwards`);
  expect(site.requests.map(({ path }) => path)).toEqual(["/afterwards"]);
});

it("reads Swagger 2", () => {
  const yaml = `
swagger: 2.0
host: shop.example
basePath: /v2
securityDefinitions: { key: { type: apiKey, in: header, name: X-Key } }
security: [{ key: [] }]
parameters:
  refund: { name: refund, in: body, schema: { $ref: "#/definitions/Refund" } }
definitions:
  Refund: { properties: { code: { type: string, enum: [007] } } }
paths:
  /refunds:
    x-owner:
    post:
      parameters:
        - $ref: "#/parameters/refund"
        - { name: ids, in: query, type: array, items: { type: integer } }
      responses: { 200: }`;
  expect(
    loaded(importTools(yaml, "api/shop.yaml")).send({ ids: [1, 2], code: "007" }),
  ).toMatchObject({
    url: "https://shop.example/v2/refunds?ids=1,2",
    headers: { "x-key": "TOOLS_SHOP_KEY" },
    body: '{"code":"007"}',
  });
});

const MANY = Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`/${n}`, { get: {} }]));
it.each([
  ["", "is not an OpenAPI description"],
  ['{"info": {"_postman_id": "1"}}', "is not an OpenAPI description"],
  ["openapi: 3.0.0\npaths: [", /is neither JSON nor YAML: .* line 2/],
  ["openapi: 3.0.0\npaths: &p { /a: *p }", "is neither JSON nor YAML"],
  ["```yaml\nopenapi: 3.0.0\n```", "Remove the code fence"],
  ["swagger: '1.2'", "has the version 1.2"],
  ["openapi: 3.1.0\nwebhooks: {}", "has no operations"],
  ["openapi: 3.0\npaths: { /a: { get: {} } }", "Give it with --server"],
  [JSON.stringify({ openapi: "3.0.0", paths: MANY }), "has 51 operations"],
])("refuses the file %#", (text, message) => {
  expect(() => importTools(text, "shop.yaml")).toThrow(message);
});
