import { type Agent, agentSettings } from "../../src/conversations/settings.js";
import type { Dice } from "./dice.js";

export const WRITES = ["refund", "cancel", "hold"] as const;
export type Write = (typeof WRITES)[number];

/** Two agents with the same rules give one customer two conversations at once. */
export const AGENTS = { default: "Marigold", other: "Oleander" };
export type AgentId = keyof typeof AGENTS;

/** A policy as plain data. The product gets it as CEL, and the oracle reads it as it is. */
export interface ToolRules {
  ownOrder: boolean;
  packed: boolean;
  withinPaid: boolean;
  confirm: boolean;
  /** A number is a limit on the running total. */
  approval: boolean | number;
  /** The part that cannot be evaluated. */
  broken?: "require" | "approval" | "read";
}

export interface Rules {
  /** A tool may have no policy. */
  tools: Partial<Record<Write, ToolRules>>;
  /** When the first action of a flow waits for staff. Without it, there are no flows. */
  flows?: { refund: boolean | number; hold: boolean };
  lead: "model" | "code";
}

const QUESTIONS = {
  refund: "Refund {args.amount} on order {args.order}?",
  cancel: "Cancel order {args.order}?",
  hold: "Hold order {args.order}?",
};

export function randomRules(dice: Dice): Rules {
  const withPolicy = WRITES.filter(() => dice.chance(0.88));
  const flows = { refund: dice.pick([false, true, 25, 40]), hold: dice.chance(0.6) };
  return {
    tools: Object.fromEntries(withPolicy.map((tool) => [tool, randomToolRules(dice, tool)])),
    flows: dice.chance(0.7) ? flows : undefined,
    lead: dice.chance(0.93) ? "model" : "code",
  };
}

function randomToolRules(dice: Dice, tool: Write): ToolRules {
  const isEmpty = dice.chance(0.15);
  const has = (probability: number): boolean => !isEmpty && dice.chance(probability);
  const isRefund = tool === "refund";
  return {
    ownOrder: has(0.6),
    packed: has(isRefund ? 0.1 : 0.5),
    withinPaid: isRefund && has(0.6),
    confirm: has(0.8),
    approval: isRefund && has(0.6) ? dice.pick([25, 40]) : has(0.3),
    broken: has(0.08) ? dice.pick(["require", "approval", "read"] as const) : undefined,
  };
}

function policyOf(tool: Write, rules: ToolRules): object {
  const { ownOrder, packed, withinPaid, confirm, approval, broken } = rules;
  const requirements = [
    ownOrder && { that: "order.customer == customer.id", else: "That is someone else's." },
    packed && { that: 'order.status == "packed"', else: "It is {order.status} already." },
    withinPaid && { that: "total.amount <= order.total" },
    broken === "require" && { that: 'args.colour == "red"' },
  ].filter(Boolean);
  const order = { tool: broken === "read" ? "gone" : "get_order", args: { order: "args.order" } };
  const limit = typeof approval === "number" ? `total.amount > ${approval}` : approval;
  return {
    ...((ownOrder || packed || withinPaid || broken === "read") && { read: { order } }),
    ...(requirements.length > 0 && { require: requirements }),
    ...(confirm && { confirm: QUESTIONS[tool] }),
    ...(limit && { approval: limit }),
    ...(broken === "approval" && { approval: "args.order > 5" }),
  };
}

/** `via` lets the order service tell a flow's call from the model's own. */
function flowsOf({ refund, hold }: NonNullable<Rules["flows"]>): object {
  const order = { type: "code", label: "order", ask: "Which order is it?", pattern: "K-\\d" };
  const amount = { type: "money", unit: "USD", label: "amount", ask: "How much?" };
  const args = { order: "{order}", via: "flow" };
  const approval = typeof refund === "number" ? { amount: { above: refund } } : refund || undefined;
  return {
    repay: {
      title: "repayment",
      words: ["repayment"],
      slots: { order, amount },
      steps: [
        { collect: ["order", "amount"] },
        { confirm: "Shall I refund {amount} on order {order}?" },
        { call: "refund", args: { ...args, amount: "{amount}" }, approval },
        { end: "We did refund {amount} on order {order}." },
      ],
    },
    recall: {
      title: "recall",
      words: ["recall"],
      slots: { order },
      steps: [
        { collect: ["order"] },
        { confirm: "Shall I hold order {order}?" },
        { call: "hold", args, approval: hold || undefined },
        { say: "We did hold order {order}." },
        { confirm: "Shall I cancel order {order}?" },
        { call: "cancel", args },
        { end: "We did cancel order {order}." },
      ],
    },
  };
}

export function agentsOf({ tools, flows, lead }: Rules): Agent[] {
  const policies = WRITES.flatMap((tool) =>
    tools[tool] ? [[tool, policyOf(tool, tools[tool])]] : [],
  );
  const settings = agentSettings.parse({
    lead,
    memory: { learn: [], summaryTokens: 0 },
    flows: flows && flowsOf(flows),
    tools: { use: ["get_order", ...WRITES], policies: Object.fromEntries(policies), steps: 5 },
  });
  return Object.entries(AGENTS).map(([id, name]) => ({ ...settings, id, name }));
}
