import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { readStarRows } from "../../src/evals/reviews.js";
import { type Piece, piecesOf } from "../../src/reviews/analyse/pieces.js";
import { detectLanguage, type Language } from "../../src/text/index.js";
import { realModels } from "../../testing/local-models.js";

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

/** Gives every piece its vector, and returns the embedder's id. `cache` is a file to keep them in. */
export async function embedRows(rows: Row[], cache?: string): Promise<string> {
  const saved: { id?: string; vectors: Map<string, Float32Array> } =
    cache && existsSync(cache) ? deserialize(readFileSync(cache)) : { vectors: new Map() };
  const pieces = rows.flatMap((row) => row.pieces);
  const missing = [...new Set(pieces.map(({ text }) => text))].filter((t) => !saved.vectors.has(t));
  if (missing.length > 0) {
    const models = await realModels({ rerank: false });
    const embedder = models.builtInEmbedder();
    const vectors = (await embedder?.embed(missing, "bulk")) ?? [];
    for (const [at, vector] of vectors.entries()) saved.vectors.set(missing[at] ?? "", vector);
    saved.id = embedder?.id;
    await models.close();
    if (cache) writeFileSync(cache, serialize(saved));
  }
  for (const piece of pieces) piece.vector = saved.vectors.get(piece.text);
  return saved.id ?? "";
}
