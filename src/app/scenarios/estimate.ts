import { scriptOf } from "./play.js";
import type { Scenario } from "./settings.js";

/** Rough sizes in tokens. A turn takes two calls of the agent's, whose prompt holds tools and passages. */
const AGENT = { calls: 2, input: 3500, output: 150 };
const CUSTOMER = { input: 900, output: 60 };

export interface Estimate {
  /** If every simulated customer uses all of their turns. */
  modelCalls: number;
  /** In the currency of the chat model's `price`. Null where none is set. */
  cost: number | null;
}

export const FREE: Estimate = { modelCalls: 0, cost: 0 };

/** What it would take of a chat model to play these. `price` is for a million tokens. */
export function estimateOf(
  scenarios: Scenario[],
  repeat: number,
  price: { input: number; output: number } | undefined,
): Estimate {
  let agentCalls = 0;
  let customerCalls = 0;
  for (const scenario of scenarios) {
    const { customer } = scenario;
    const scripted = scriptOf(scenario).filter(({ step }) => "say" in step).length;
    agentCalls += repeat * AGENT.calls * (scripted + (customer?.turns ?? 0));
    customerCalls += customer ? repeat * (customer.turns + 1) : 0;
  }
  const tokens = (side: "input" | "output"): number =>
    agentCalls * AGENT[side] + customerCalls * CUSTOMER[side];
  const cost = price && (tokens("input") * price.input + tokens("output") * price.output) / 1e6;
  return { modelCalls: agentCalls + customerCalls, cost: cost ?? null };
}
