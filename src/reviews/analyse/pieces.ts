import type { Span } from "../../text/index.js";
import { tokensOf } from "./glossary.js";
import { leaningOf, type Opinion, opinionsIn } from "./opinions.js";
import { splitReview } from "./split.js";

/** A segment before it is judged. */
export interface Piece extends Span {
  tokens: string[];
  opinions: Opinion[];
  /** From the built-in embedder, where there is one. */
  vector?: Float32Array | undefined;
}

export function piecesOf(text: string): Piece[] {
  return splitReview(text).map((span) => {
    const tokens = tokensOf(span.text);
    return { ...span, tokens, opinions: opinionsIn(tokens) };
  });
}

/** Shorter pieces say less, though not in proportion. */
export function weightOf({ tokens }: Piece): number {
  return Math.sqrt(1 + tokens.length);
}

/** The mean of the pieces' vectors, since the embedder reads only the start of a long text. */
function meanVector(pieces: readonly Piece[]): Float32Array | undefined {
  const total = pieces.reduce((sum, piece) => sum + weightOf(piece), 0);
  return pieces[0]?.vector?.map((_, at) =>
    pieces.reduce((sum, piece) => sum + ((piece.vector?.[at] ?? 0) * weightOf(piece)) / total, 0),
  );
}

/** One piece or a whole review, as the classifiers read it. */
export function inputOf(pieces: readonly Piece[]): {
  text: string;
  marks: string[];
  vector: Float32Array | undefined;
} {
  const opinions = pieces.flatMap((piece) => piece.opinions);
  const marks = new Set(opinions.map(({ value }) => `opinion:${Math.round(value)}`));
  marks.add(`leaning:${Math.round(3 * leaningOf(opinions))}`);
  return {
    text: pieces.map(({ text }) => text).join(" "),
    marks: [...marks],
    vector: meanVector(pieces),
  };
}
