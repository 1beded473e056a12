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

export interface Tokens extends Omit<Usage, "cost"> {
  /** The part of `inputTokens` that the provider wrote to its cache. */
  cacheWriteTokens?: number;
}

/** Of a million tokens. Cached input that has no price of its own costs what other input does. */
export interface Price {
  input: number;
  output: number;
  cachedInput?: number;
  cacheWrite?: number;
}

export const NO_USAGE: Usage = Object.freeze({ inputTokens: 0, outputTokens: 0, cost: 0 });

export function addUsage(a: Usage, b: Usage): Usage {
  const cachedTokens = (a.cachedTokens ?? 0) + (b.cachedTokens ?? 0);
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    ...(cachedTokens > 0 && { cachedTokens }),
    outputTokens: a.outputTokens + b.outputTokens,
    cost: a.cost + b.cost,
  };
}

export function priced({ cacheWriteTokens = 0, ...tokens }: Tokens, price: Price): Usage {
  const { inputTokens, outputTokens, cachedTokens = 0 } = tokens;
  const { input, output, cachedInput = input, cacheWrite = input } = price;
  const cost =
    (inputTokens - cachedTokens - cacheWriteTokens) * input +
    cachedTokens * cachedInput +
    cacheWriteTokens * cacheWrite +
    outputTokens * output;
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
