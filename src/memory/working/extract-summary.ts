import { estimateTokens, sentences, truncateTokens } from "../../text/index.js";
import { isSmallTalk } from "../facts/small-talk.js";
import { withDates } from "../facts/written-dates.js";
import { contentTerms } from "../search/words.js";
import type { Message } from "../types.js";

const LONGEST_LINE_TOKENS = 50;
const ROLE_WEIGHTS = { customer: 1, operator: 0.7, agent: 0.3 };
const SPECIFIC = /\d|\b(?:my|i|we)\b|我/i;
/** What the oldest line keeps of its worth, so that the summary rolls on. */
const OLDEST = 0.7;

interface Line {
  messageId: string;
  text: string;
  tokens: number;
  terms: Set<string>;
  weight: number;
}

function linesOf(messages: Message[], timeZone: string): Line[] {
  return messages.flatMap(({ id, role, text, at }, index) => {
    const recency = OLDEST + ((1 - OLDEST) * (index + 1)) / messages.length;
    const said = sentences(text).filter((sentence) => !isSmallTalk(sentence.text));
    return said.slice(0, 8).map((sentence) => {
      const words = withDates(truncateTokens(sentence.text, LONGEST_LINE_TOKENS), at, timeZone);
      const line = `${role}: ${words}`;
      const isQuestion = /[?？]$/.test(words);
      const weight = ROLE_WEIGHTS[role] * (SPECIFIC.test(words) ? 1.5 : 1) * (isQuestion ? 0.6 : 1);
      return {
        messageId: id,
        text: line,
        tokens: estimateTokens(line) + 1,
        terms: new Set(contentTerms(words)),
        weight: weight * recency,
      };
    });
  });
}

/** A summary without a model: the sentences that add most new words for their length, in order. */
export function extractSummary(
  messages: Message[],
  tokens: number,
  timeZone: string,
): { text: string; messageIds: string[] } {
  const lines = linesOf(messages, timeZone);
  const covered = new Set<string>();
  const chosen = new Set<Line>();
  let left = tokens;
  const gain = (line: Line): number => {
    if (line.tokens > left) return 0;
    const fresh = [...line.terms].filter((term) => !covered.has(term)).length;
    return (line.weight * fresh) / line.tokens ** 0.75;
  };
  for (let next = highest(lines, gain); next; next = highest(lines, gain)) {
    chosen.add(next);
    left -= next.tokens;
    for (const term of next.terms) covered.add(term);
  }
  const kept = lines.filter((line) => chosen.has(line));
  return {
    text: kept.map(({ text }) => text).join("\n"),
    messageIds: [...new Set(kept.map(({ messageId }) => messageId))],
  };
}

function highest(lines: Line[], gain: (line: Line) => number): Line | undefined {
  const gains = lines.map(gain);
  const most = Math.max(0, ...gains);
  return most > 0 ? lines[gains.indexOf(most)] : undefined;
}
