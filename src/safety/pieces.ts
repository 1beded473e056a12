import { estimateTokens, sentences } from "../text/index.js";

/** A longer stretch can drown one alarming clause. */
const longSentence = 24;
/** Less than this says nothing once it is taken out of its message. */
const shortestPiece = 4;

/** A clause, or up to ten words or sixteen Han characters of a text with no punctuation. */
const clause = /(?:\p{sc=Han}{1,16}|(?:[^\s,;，；\p{sc=Han}]+\s*){1,10})[,;，；\s]*/gu;

/** Each clause with the next, so that a thought is whole in at least one piece. */
function overlappingClauses(sentence: string): string[] {
  const clauses = sentence.match(clause) ?? [];
  return clauses.slice(1).map((second, index) => (clauses[index] + second).trim());
}

/** The parts of a message that are worth judging alone. A short message has none. */
export function piecesOf(text: string): string[] {
  const pieces = sentences(text).flatMap(({ text: sentence }) =>
    estimateTokens(sentence) > longSentence ? overlappingClauses(sentence) : [sentence],
  );
  return [...new Set(pieces)].filter(
    (piece) => piece !== text.trim() && estimateTokens(piece) >= shortestPiece,
  );
}
