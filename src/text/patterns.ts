export function escapePattern(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** A pattern for any of the words, longest first. A Latin one must not run on into more letters. */
export function alternatives(words: readonly string[]): string {
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => escapePattern(word) + (/[a-z]$/.test(word) ? "(?![a-z])" : ""));
  return `(?:${patterns.join("|")})`;
}

/** The few characters before an offset, for cues that a pattern would need a long look-behind for. */
export function textBefore(text: string, offset: number, length = 32): string {
  return text.slice(Math.max(0, offset - length), offset);
}

/** `matchAll` copies its pattern, which for a long one costs more than finding that nothing matches. */
export function allMatches(text: string, globalPattern: RegExp): RegExpExecArray[] {
  return text.search(globalPattern) < 0 ? [] : [...text.matchAll(globalPattern)];
}
