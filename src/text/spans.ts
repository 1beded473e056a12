import type { Span } from "./types.js";

export type Range = Pick<Span, "start" | "end">;

export function spanOf(text: string, { start, end }: Range): Span {
  return { text: text.slice(start, end), start, end };
}

export function rangeOf(match: RegExpExecArray): Range {
  return { start: match.index, end: match.index + match[0].length };
}

export function byPosition(a: Range, b: Range): number {
  return a.start - b.start || b.end - a.end;
}

/** Of ranges that overlap, keeps the one listed first. The result is in the order of the text. */
export function withoutOverlaps<T extends Range>(ranges: readonly T[]): T[] {
  const taken = new Uint8Array(ranges.reduce((last, { end }) => Math.max(last, end), 0));
  const kept = ranges.filter(({ start, end }) => {
    if (taken.subarray(start, end).includes(1)) return false;
    taken.fill(1, start, end);
    return true;
  });
  return kept.sort(byPosition);
}

/** Tells in constant time whether a range lies wholly inside one of these. */
export function insideAny(ranges: readonly Range[]): (range: Range) => boolean {
  const reach = new Uint32Array(ranges.reduce((last, { end }) => Math.max(last, end), 0));
  for (const { start, end } of ranges.toSorted((a, b) => a.end - b.end))
    reach.fill(end, start, end);
  return ({ start, end }) => (reach[start] ?? -1) >= end;
}

/** The ranges must be in order and must not overlap. */
export function replaceRanges<T extends Range>(
  text: string,
  ranges: readonly T[],
  replacement: (range: T) => string,
): string {
  let result = "";
  let position = 0;
  for (const range of ranges) {
    result += text.slice(position, range.start) + replacement(range);
    position = range.end;
  }
  return result + text.slice(position);
}
