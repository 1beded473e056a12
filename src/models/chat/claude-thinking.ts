import type { LanguageModelV3CallOptions } from "@ai-sdk/provider";
import type { ChatMessage } from "../types.js";

/** Claude 4.5 and earlier, which think only within a budget. */
const NEEDS_BUDGET = /claude-(?:3-|[a-z]+-4(?:-[015])?(?:-\d{8}|(?![-.]\d)))/;
const LEAST_BUDGET = 1024;

/** What Claude says when the prompt or the tools have changed since it thought. */
export const STALE_THINKING =
  /bound to a different conversation|invalid .?signature.? in .?thinking/i;

export type ProviderOptions = Pick<
  LanguageModelV3CallOptions,
  "providerOptions" | "maxOutputTokens"
>;

/** Newer models think unless told not to. For those that always do, the SDK sends their least. */
export function claudeThinking(
  model: string,
  on: boolean,
  maxOutputTokens: number,
): ProviderOptions {
  const budgetTokens = Math.floor(maxOutputTokens / 2);
  const needsBudget = NEEDS_BUDGET.test(model);
  if (on && needsBudget && budgetTokens >= LEAST_BUDGET) {
    const anthropic = { thinking: { type: "enabled", budgetTokens } };
    // The SDK adds the budget to the limit.
    return { providerOptions: { anthropic }, maxOutputTokens: maxOutputTokens - budgetTokens };
  }
  const type = on && !needsBudget ? "adaptive" : "disabled";
  return { providerOptions: { anthropic: { thinking: { type } } }, maxOutputTokens };
}

export function hasSignedThinking(message: ChatMessage): boolean {
  return message.role === "assistant" && message.toolCalls?.[0]?.thoughts !== undefined;
}

export function withoutThinking(message: ChatMessage): ChatMessage {
  if (message.role !== "assistant" || !message.toolCalls) return message;
  const toolCalls = message.toolCalls.map(({ thoughts: _, ...call }) => call);
  return { role: "assistant", text: message.text, toolCalls };
}
