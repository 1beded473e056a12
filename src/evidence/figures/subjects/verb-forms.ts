/** Past forms that stemming does not bring back to their verb. "Left" and the like are other words too. */
const VERBS: Record<string, string> = {
  sent: "send",
  bought: "buy",
  brought: "bring",
  sold: "sell",
  spent: "spend",
  kept: "keep",
  held: "hold",
  taken: "take",
  took: "take",
  given: "give",
  gave: "give",
  chosen: "choose",
  withdrawn: "withdraw",
};
const PAST_FORM = new RegExp(`\\b(?:${Object.keys(VERBS).join("|")})\\b`, "gi");

/** So that "must be sent within" is seen to repeat "Send it within". */
export function withPlainVerbs(text: string): string {
  return text.replace(PAST_FORM, (form) => VERBS[form.toLowerCase()] ?? form);
}
