export type Language = "en" | "zh";

export interface Progress {
  label: string;
  done: number;
  total?: number;
  unit?: "bytes" | "items";
}

/** Why one part of some work failed, while the rest went on. */
export interface Failure {
  code: string;
  message: string;
}

/** A part of a text. `end` is exclusive. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** In the currency of the model's price. */
  cost: number;
}
