import type { Knowledge } from "../../knowledge/types.js";
import { estimateTokens, fold } from "../../text/index.js";
import type { Said, TurnContext } from "../context.js";
import type { Reading } from "./types.js";

const PICK_TOKENS = 8;
const FRAGMENT_TOKENS = 4;
const ASKS = /[?？吗嗎]\s*$/;

const PICKS: [RegExp, number | "all"][] = [
  [/\b(?:both|either|all|each|any)\b|都|两[个家]|随便/, "all"],
  [/\b(?:first|former|1)\b|第[一1]|前[者面]/, 0],
  [/\b(?:second|2)\b|第[二2]/, 1],
  [/\b(?:third|3)\b|第[三3]/, 2],
  [/\b(?:last|latter)\b|最后|后[者面]/, -1],
];

export function pickIn(text: string): Reading["picks"] {
  const folded = fold(text);
  return PICKS.find(([pattern]) => pattern.test(folded))?.[1] ?? null;
}

/** Too slight to be a new question, so it may be the answer to ours. */
function isFragment(text: string): boolean {
  return estimateTokens(text) <= (ASKS.test(text) ? FRAGMENT_TOKENS : PICK_TOKENS);
}

/** The history without a bare "Lakeside", so that the question which it settled counts as the last. */
export function withoutPicks(history: Said[], knowledge: Pick<Knowledge, "scopeIn">): Said[] {
  return history.filter(({ role, text }, index) => {
    const wasAsked = role === "customer" && ASKS.test(history[index - 1]?.text ?? "");
    if (!wasAsked || ASKS.test(text) || !isFragment(text)) return true;
    return pickIn(text) === null && !knowledge.scopeIn(text);
  });
}

/** A bare "Lakeside" or "both", after the agent asked which, stands for the earlier question. */
export function questionAndScope(
  { services, state, text }: Pick<TurnContext, "services" | "state" | "text">,
  query: string,
): Pick<Reading, "question" | "scope" | "everyScope"> {
  const named = services.knowledge.scopeIn(text) ?? services.knowledge.scopeIn(query);
  const asked = state.awaiting?.kind === "scope" ? state.awaiting : undefined;
  if (!asked || !isFragment(text)) {
    return { question: query, scope: named ?? state.scope, everyScope: [] };
  }
  const picks = pickIn(text);
  const chosen = named ?? (typeof picks === "number" ? asked.options.at(picks) : undefined);
  if (chosen) return { question: asked.question, scope: chosen, everyScope: [] };
  if (picks === "all") return { question: asked.question, scope: null, everyScope: asked.options };
  return { question: query, scope: state.scope, everyScope: [] };
}
