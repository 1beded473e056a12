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

/** Under a heading such as `# 4`, each line holds examples of that many stars, parted by `|`. */
export function writtenRows(): Row[] {
  return ["en", "zh"].flatMap((language) => {
    const file = readFileSync(new URL(`./examples.${language}.txt`, import.meta.url), "utf8");
    return file.split(/^# /m).flatMap((section) => {
      const [stars, ...texts] = section.trim().split(/\s*[\n|]\s*/);
      return texts.map((text) => rowOf(text, Number(stars), "written"));
    });
  });
}

/** Gives every piece its vector, and returns the embedder's id. */
export async function embedRows(rows: Row[]): Promise<string> {
  const embedder = (await cachedModels()).builtInEmbedder();
  const pieces = rows.flatMap((row) => row.pieces);
  const vectors = await embedder.embed(pieces.map(({ text }) => text));
  for (const [at, piece] of pieces.entries()) piece.vector = vectors[at];
  return embedder.id;
}
