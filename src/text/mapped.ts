import type { Range } from "./spans.js";

/** A text made from another, which can say where each stretch of it came from. */
export interface MappedText {
  text: string;
  /** Where the non-empty stretch `start`..`end` of `text` lies in the original. */
  original(start: number, end: number): Range;
}

export interface Edit extends Range {
  replacement: string;
}

/** The edits must be in order and must not overlap. */
export function applyEdits(source: string, edits: Iterable<Edit>): MappedText {
  const starts: number[] = [];
  const ends: number[] = [];
  let text = "";
  let position = 0;

  function keepUntil(end: number): void {
    text += source.slice(position, end);
    for (let index = position; index < end; index++) {
      starts.push(index);
      ends.push(index + 1);
    }
  }

  for (const { start, end, replacement } of edits) {
    keepUntil(start);
    text += replacement;
    while (starts.length < text.length) {
      starts.push(start);
      ends.push(end);
    }
    position = end;
  }
  keepUntil(source.length);
  return {
    text,
    original: (start, end) => ({
      start: starts[start] ?? source.length,
      end: ends[end - 1] ?? source.length,
    }),
  };
}
