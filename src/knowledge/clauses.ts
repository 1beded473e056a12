import { hasSubject } from "./keywords.js";

const CLAUSE = /(?:[^,.!?;，。！？；\n]|[,.](?=\S))+[?？]?/g;
const ASKS =
  /[?？吗嗎呢]$|^(?:what|when|where|which|how|is|are|do|does|can|could)\b|[几幾哪]|多少|多久|怎[么麼]|有[没沒]有/i;
const MOST_CLAUSES = 2;

/** The parts of a longer message that ask something, the last first. */
export function askingClauses(message: string): string[] {
  const clauses = (message.match(CLAUSE) ?? []).map((clause) => clause.trim()).filter(hasSubject);
  if (clauses.length < 2) return [];
  return clauses
    .filter((clause) => ASKS.test(clause))
    .reverse()
    .slice(0, MOST_CLAUSES);
}
