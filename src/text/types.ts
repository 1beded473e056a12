export type Language = "en" | "zh";

/** A stretch of a text. Offsets are UTF-16 units, and `text` is `original.slice(start, end)`. */
export interface Span {
  text: string;
  start: number;
  end: number;
}
