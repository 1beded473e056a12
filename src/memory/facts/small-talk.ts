import { scoresOf } from "./reading/scores.js";

const LONGEST_SMALL_TALK = 80;

/** Greetings, thanks and nods: nothing to learn from, summarise or recall. */
export function isSmallTalk(text: string): boolean {
  if (text.length > LONGEST_SMALL_TALK) return false;
  if (!/[\p{L}\p{N}]/u.test(text)) return true;
  const { courtesy, states } = scoresOf(text);
  return courtesy >= 0.8 && states < 0.1;
}
