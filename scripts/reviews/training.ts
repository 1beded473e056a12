import { readFileSync } from "node:fs";
import { readStarRows } from "../../src/evals/reviews.js";
import { type Piece, piecesOf } from "../../src/reviews/analyse/pieces.js";
import { detectLanguage, type Language } from "../../src/text/index.js";
import { cachedModels } from "../cached-models.js";

export interface Row {
  stars: number;
  language: Language;
  pieces: Piece[];
  origin: "written" | "public";
}

function rowOf(text: string, stars: number, origin: Row["origin"]): Row {
  return { stars, origin, language: detectLanguage(text), pieces: piecesOf(text) };
}

export async function publicRows(file: string): Promise<Row[]> {
  return (await readStarRows(file)).map(({ text, stars }) => rowOf(text, stars, "public"));
}

/** Under a heading such as `# 4`, each line holds examples, parted by `|`. */
export function examplesIn(...files: string[]): { heading: string; text: string }[] {
  return files.flatMap((name) => {
    const file = readFileSync(new URL(`./examples/${name}.txt`, import.meta.url), "utf8");
    return file.split(/^# /m).flatMap((section) => {
      const [heading = "", ...texts] = section.trim().split(/\s*[\n|]\s*/);
      return texts.map((text) => ({ heading, text }));
    });
  });
}

/** Their headings are their stars. Some reports of harm join them, with one star. */
export function writtenRows(): Row[] {
  const examples = examplesIn("reviews.en", "reviews.zh", "trades.en", "trades.zh", "verdicts");
  const harms = examplesIn("harm.en", "harm.zh").filter((_, at) => at % 3 === 0);
  return [
    ...examples.map(({ heading, text }) => rowOf(text, Number(heading), "written")),
    ...harms.map(({ text }) => rowOf(text, 1, "written")),
  ];
}

/** Gives every piece its vector, and returns the embedder's id. */
export async function embedRows(rows: Row[]): Promise<string> {
  const embedder = (await cachedModels()).builtInEmbedder();
  const pieces = rows.flatMap((row) => row.pieces);
  const vectors = await embedder.embed(pieces.map(({ text }) => text));
  for (const [at, piece] of pieces.entries()) piece.vector = vectors[at];
  return embedder.id;
}
