import { expect, it } from "vitest";
import { openTestToolbox, resultOf } from "../../../testing/tools.js";
import { startSite } from "../../../testing/web.js";

const text = (words) => [{ type: "text", text: words }];

/** A server with one tool, `refund`. `answer` gives the rest of a JSON-RPC reply, or a status. */
async function serverWith(answer, listing = {}) {
  const state = { session: 1, calls: [] };
  const refund = { name: "refund", inputSchema: { type: "object" }, ...listing };
  const site = await startSite(({ method: verb, headers, body }, response) => {
    if (verb !== "POST") return 405;
    const { id, method, params } = JSON.parse(body);
    const reply = (rest) => (typeof rest === "number" ? rest : { jsonrpc: "2.0", id, ...rest });
    if (method === "initialize") {
      response.setHeader("mcp-session-id", state.session);
      const serverInfo = { name: "shop", version: "1" };
      return reply({ result: { ...params, capabilities: { tools: {} }, serverInfo } });
    }
    if (headers["mcp-session-id"] !== `${state.session}`) return 404;
    if (id === undefined) return 202;
    if (method === "tools/list") return reply({ result: { tools: [refund] } });
    state.calls.push(params.arguments);
    return reply(answer);
  });
  const opened = await openTestToolbox({ tools: { mcp: { shop: { url: site.url } } } });
  const [tool] = await opened.toolbox.resolve(["shop__refund"]);
  const call = (args = {}) => opened.call(tool, args, { needsApproval: false });
  return { ...opened, site, state, tool, call };
}

it.each([
  [{ type: "object", required: ["receipt"] }, { id: 7 }],
  [{ type: "object" }, undefined],
  [{ type: "object", properties: { id: { $ref: "#/nowhere" } } }, { id: 7 }],
])(
  "records a write as done though its result misses %j",
  async (outputSchema, structuredContent) => {
    const result = { content: text("Refunded."), structuredContent };
    const { call, runs } = await serverWith({ result }, { outputSchema });
    expect(resultOf(await call()).ok).toBe(true);
    expect(await runs.ledger.list()).toMatchObject([{ status: "done" }]);
  },
);

it.each([
  [{ error: { code: -32602, message: "No such order" } }, "failed"],
  [{ result: { isError: true, content: text("Too late") } }, "failed"],
  [401, "retry"],
  [429, "retry"],
  [{ error: { code: -32602, message: "Invalid tools/call result: content" } }, "unknown"],
  [{ result: { isError: true, content: text("Output validation error: id") } }, "unknown"],
  [{ error: { code: -32603, message: "Crashed" } }, "unknown"],
  [{ error: { code: 404, message: "No receipt printer" } }, "unknown"],
  [502, "unknown"],
])("calls once, and records %j as %s", async (answer, status) => {
  const { call, runs, state } = await serverWith(answer);
  await call();
  expect(await runs.ledger.list()).toMatchObject([{ status }]);
  expect(state.calls).toHaveLength(1);
});

it.each([
  [{ content: text("Found 1."), structuredContent: { id: 7 } }, 'Found 1.\n{"id":7}', { id: 7 }],
  [{ content: text('{ "id": 7 }'), structuredContent: { id: 7 } }, '{ "id": 7 }', { id: 7 }],
  [{ content: [], structuredContent: { id: 7 } }, '{"id":7}', { id: 7 }],
  [{ content: text('{"id":7}') }, '{"id":7}', { id: 7 }],
  [{ content: text("1.50") }, "1.50", undefined],
])("gives the model all of %j, once", async (result, words, data) => {
  const { call } = await serverWith({ result });
  expect(resultOf(await call())).toEqual({ ok: true, text: words, data });
});

it("starts a new session for calls that a restarted server turned away", async () => {
  const { call, state } = await serverWith({ result: { content: text("Refunded.") } });
  state.session++;
  const outcomes = await Promise.all([call({ order: 1 }), call({ order: 2 })]);
  expect(outcomes.map((outcome) => resultOf(outcome).text)).toEqual(["Refunded.", "Refunded."]);
  expect(state.calls).toHaveLength(2);
});

it("gives up after one new session", async () => {
  const { call, state } = await serverWith(404);
  expect(resultOf(await call()).error).toEqual({ code: "mcp_unavailable", retryable: true });
  expect(state.calls).toHaveLength(2);
});

it("checks arguments before the server hears of them", async () => {
  const inputSchema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    type: "object",
    properties: { items: { type: "array", items: { $ref: "#/definitions/item" } } },
    anyOf: [{ required: ["items"] }, { required: ["all"] }],
    definitions: { item: { properties: { quantity: { type: "integer", maximum: 9 } } } },
  };
  const { call, state, tool } = await serverWith({ result: { content: [] } }, { inputSchema });
  expect(Object.keys(tool.parameters)).toEqual(["type", "properties", "definitions"]);
  expect(resultOf(await call({})).text).toContain("either items is missing, or all is missing");
  expect(resultOf(await call({ items: [{ quantity: 10 }] })).text).toContain(
    "items[0].quantity: should be at most 9, not 10",
  );
  await call({ items: [{ quantity: "2" }] });
  expect(state.calls).toEqual([{ items: [{ quantity: 2 }] }]);
});
