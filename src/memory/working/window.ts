import { estimateTokens, truncateTokens } from "../../text/index.js";
import type { MemoryPolicy } from "../policy.js";

/** For the role and the marks that a model's template puts around each message. */
const MESSAGE_TOKENS = 4;

export function tokensOf({ text }: { text: string }): number {
  return estimateTokens(text) + MESSAGE_TOKENS;
}

/** The latest messages that fit the budget. If even the last is too long, its start is kept. */
export function recentWindow<Said extends { text: string }>(
  messages: readonly Said[],
  { recentTokens }: Pick<MemoryPolicy, "recentTokens">,
): Said[] {
  let left = recentTokens;
  const overflow = messages.findLastIndex((message) => {
    left -= tokensOf(message);
    return left < 0;
  });
  const last = messages.at(-1);
  if (!last || overflow < messages.length - 1) return messages.slice(overflow + 1);
  const text = truncateTokens(last.text, Math.max(recentTokens - MESSAGE_TOKENS, 0));
  return text ? [{ ...last, text }] : [];
}
