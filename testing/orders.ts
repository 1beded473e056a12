import type { ChatModel } from "../src/models/types.js";
import type { TestApp, TestAppOptions } from "./app.js";
import { openDesk } from "./desk.js";
import { startSite } from "./web.js";

export const POLICIES = `
    refund:
      read: { order: { tool: get_order, args: { order: args.order } } }
      require:
        - { that: order.customer == customer.id, else: "That order is someone else's." }
        - { that: total.amount <= order.total, else: "That is more than was paid." }
      confirm: "Refund {args.amount} on order {args.order}?"
      approval: total.amount > 50
    cancel:
      read: { order: { tool: get_order, args: { order: args.order } } }
      require:
        - { that: order.status == "packed", else: "It is {order.status} already." }
      confirm: { en: "Cancel order {args.order}?", zh: "确认取消订单 {args.order} 吗？" }
`;

export const calls = (name: string, input: object = {}) => ({ toolCalls: [{ name, input }] });
export const refund = (amount: number, order = "K-1") => calls("refund", { order, amount });

interface Options extends TestAppOptions {
  policies?: string;
  /** More lines for the agent's file, and for rapport.yaml. */
  agent?: string;
  settings?: string;
}

/** An order service on loopback, and an agent whose policies guard it. */
export async function openOrders(chat: ChatModel | undefined, options: Options = {}) {
  const items = [{ name: "Oolong tin", price: 24, quantity: 2 }];
  const orders = {
    "K-1": { customer: "u1", email: "ana@example.com", status: "packed", total: 120, items },
    "K-2": { customer: "u1", email: "ana@example.com", status: "packed", total: 30, items },
    "K-3": { customer: "u2", email: "bo@example.com", status: "shipped", total: 80, items },
  };
  const site = await startSite(({ method, path }, response) => {
    const [, , id, action] = path.split("/");
    if (!orders[id]) {
      response
        .writeHead(404, { "content-type": "application/json" })
        .end('{"error":"No such order"}');
      return undefined;
    }
    if (action === "cancel") orders[id].status = "cancelled";
    return method === "GET" ? { id, ...orders[id] } : { id, done: action, receipt: "R-9" };
  });
  const url = `${site.url}/orders/{order}`;
  const files = {
    "rapport.yaml": `
region: US
${options.settings ?? ""}
tools:
  http:
    get_order: { purpose: Gives an order., url: "${url}" }
    cancel: { purpose: Cancels an order., method: POST, url: "${url}/cancel" }
    hold: { purpose: Holds an order., method: POST, url: "${url}/hold" }
    register: { purpose: Registers a device., method: POST, url: "${url}/device", parameters: { number: {} } }
    refund:
      purpose: Refunds an order.
      method: POST
      url: "${url}/refund"
      parameters: { amount: { type: number } }
`,
    "agents/default.yaml": `
memory: { learn: [], summaryTokens: 0 }
${options.agent ?? ""}
tools:
  use: [get_order, cancel, hold, register, refund]
  policies:${options.policies ?? POLICIES}
`,
  };
  const app = await openDesk(chat, { ...options, files: { ...files, ...options.files } });
  const writes = () =>
    site.requests
      .filter(({ method }) => method === "POST")
      .map(({ path, body }) => `${path.slice("/orders/".length)} ${body.replace("{}", "")}`.trim());
  return { ...app, orders, site, writes };
}

export async function eventsOf({ conversations: { history }, customers }: TestApp, id = "u1") {
  return history.events(await history.open(await customers.ensure(id)));
}

/** Decides the oldest approval, and gives what the agent then says or notes. */
export async function decide(app: TestApp, approve: boolean): Promise<string[]> {
  const before = (await eventsOf(app)).length;
  const [{ id }] = await app.runs.approvals.list({ status: "pending" });
  await app.runs.approvals.decide(id, { approve, by: "Ana" });
  await app.jobs.drain();
  return (await eventsOf(app)).slice(before).map(({ text }) => text);
}
