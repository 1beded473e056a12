// An example order service. It speaks MCP, one JSON-RPC message a line, on standard input and
// output. Rapport starts it at first use, and it ends when Rapport closes its input.
import { createInterface } from "node:readline";
import { Refusal } from "./orders.mjs";
import { withOrders } from "./store.mjs";
import { TOOLS } from "./tools.mjs";

const METHODS = {
  initialize: () => ({
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "example-orders", version: "1" },
  }),
  ping: () => ({}),
  "tools/list": () => ({ tools: TOOLS.map(({ run, ...described }) => described) }),
  "tools/call": callTool,
};

async function callTool({ name, arguments: args }) {
  const tool = TOOLS.find((each) => each.name === name);
  try {
    if (!tool) throw new Refusal(`There is no tool ${name}.`);
    const result = await withOrders((orders) => tool.run(orders, args));
    return { content: [{ type: "text", text: JSON.stringify(result) }] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { content: [{ type: "text", text: error.message }], isError: true };
  }
}

async function answerTo({ method, params }) {
  if (!Object.hasOwn(METHODS, method)) {
    return { error: { code: -32601, message: `There is no method ${method}.` } };
  }
  try {
    return { result: await METHODS[method](params) };
  } catch (error) {
    return { error: { code: -32603, message: error.message } };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const isNotification = request.id === undefined;
  if (isNotification) continue;
  console.log(JSON.stringify({ jsonrpc: "2.0", id: request.id, ...(await answerTo(request)) }));
}
