import { groundsOf } from "./grounds.js";
import type { Check, CheckContext, Draft } from "./types.js";

export const CHANNEL = "chat";

export function brandProblems(
  { rules }: Pick<CheckContext, "rules">,
  text: string,
  options: { partial: boolean; evidence: readonly string[] },
): string[] {
  const { violations } = rules.check(text, { channel: CHANNEL, ...options });
  return violations.filter(({ level }) => level !== "warn").map(({ instruction }) => instruction);
}

function problems(context: CheckContext, { text, partial }: Draft): string[] {
  return brandProblems(context, text, { partial, evidence: groundsOf(context).sources });
}

/** The brand's rules and the persona's. */
export const brand: Check = {
  name: "brand",
  otherwise: "safe_text",
  mayRewrite: true,
  problems,
};
