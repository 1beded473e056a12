import type { Meter, Usage } from "./types.js";

/** One request to a remote model. It holds no words. */
export interface UsageRecord extends Usage {
  at: number;
  model: string;
  purpose: string;
  customerId: string | null;
  ms: number;
  /** The error's code, `cancelled`, or `null` for a request that was answered. */
  failure: string | null;
}

export type Tokens = Omit<Usage, "cost">;

export const NO_USAGE: Usage = Object.freeze({ inputTokens: 0, outputTokens: 0, cost: 0 });

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cost: a.cost + b.cost,
  };
}

export function priced(tokens: Tokens, perMillion: { input: number; output: number }): Usage {
  const cost = tokens.inputTokens * perMillion.input + tokens.outputTokens * perMillion.output;
  return { ...tokens, cost: cost / 1e6 };
}

/** Adds up every request of one call, the failed ones too, and passes each on to `outer`. */
export function tally(outer: Meter | undefined): Meter & { readonly total: Usage } {
  let total = NO_USAGE;
  return {
    get total() {
      return total;
    },
    check: () => outer?.check(),
    spend(usage) {
      total = addUsage(total, usage);
      outer?.spend(usage);
    },
  };
}
