import type { LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { Price } from "../usage.js";

const MARK = { anthropic: { cacheControl: { type: "ephemeral" } } };

/**
 * Anthropic caches only up to a mark, and charges extra for writing. So the marks go where a later
 * request will open alike: after the tools and the system text, after the history that precedes
 * the newest message, and after a tool's result, which the loop's next step repeats.
 */
export function withCacheMarks(prompt: LanguageModelV3Prompt): LanguageModelV3Prompt {
  const endOfHistory = prompt.findLastIndex(({ role }) => role === "user") - 1;
  return prompt.map((message, index) => {
    const isLastResult = message.role === "tool" && index === prompt.length - 1;
    const isMarked = message.role === "system" || index === endOfHistory || isLastResult;
    return isMarked ? { ...message, providerOptions: MARK } : message;
  });
}

/** Anthropic's published multiples of the input price, for its five-minute cache. */
export function anthropicCachePrices(input: number): Pick<Price, "cachedInput" | "cacheWrite"> {
  return { cachedInput: input * 0.1, cacheWrite: input * 1.25 };
}
