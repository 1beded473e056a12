import type { ChatModel } from "../src/models/types.js";
import type { TestAppOptions } from "./app.js";
import { openDesk } from "./desk.js";

const AGENT = `
name: Mei
memory: { learn: [], summaryTokens: 0 }
flows:
  refund:
    title: refund
    words: [退款]
    slots:
      order: { type: code, label: order number, ask: Which order? }
      amount: { type: money, unit: USD, label: amount, ask: How much? }
      reason: { type: text, label: reason, words: [because], ask: Why? }
    steps:
      - collect: [order, amount, reason]
      - confirm: Refund {amount} on {order} for “{reason}”?
      - call: refund
        args: { order: "{order}", amount: "{amount}", reason: "{reason}" }
        approval: { amount: { above: 100 } }
      - end: Refunded, receipt {refund.receipt}.
  address:
    title: delivery change
    slots:
      order: { type: code, label: order number, ask: Which order? }
    steps:
      - collect: [order]
      - { id: found, lookup: find_order, args: { order: "{order}" } }
      - { if: { found.state: shipped }, goto: shipped }
      - confirm: Hold {order}?
      - { call: hold, args: { order: "{order}" }, verified: true, onFailure: shipped }
      - end: Held.
      - { id: shipped, end: It has left. }
`;

/** A shop with two flows, whose tools are at `url`. */
export function openShop(url: string, chat?: ChatModel, options: TestAppOptions = {}) {
  const settings = `
region: US
tools:
  http:
    refund:
      purpose: Refunds an order.
      method: POST
      url: ${url}/refunds
      parameters: { order: {}, amount: { type: number }, reason: {} }
    find_order: { purpose: Finds an order., url: "${url}/orders/{order}" }
    hold: { purpose: Holds an order., method: POST, url: "${url}/holds/{order}" }
`;
  const files = { "rapport.yaml": settings, "agents/default.yaml": AGENT, ...options.files };
  return openDesk(chat, { ...options, files });
}
