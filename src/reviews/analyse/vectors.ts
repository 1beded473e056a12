import type { Embedder, Models, Priority } from "../../models/types.js";
import { fitted } from "./judge.js";

/** By text. */
export type Vectors = ReadonlyMap<string, Float32Array>;

export interface VectorDeps {
  models: Pick<Models, "builtInEmbedder">;
}

/** The built-in embedder, if it is the one that the classifiers were fitted on. */
export function fittedEmbedder({ models }: VectorDeps): Embedder | undefined {
  const embedder = models.builtInEmbedder();
  return embedder?.id === fitted().classifier.parts.embedding?.embedder ? embedder : undefined;
}

/** Adds the texts that `known` lacks. With no working embedder it adds none, and terms are read. */
export async function withVectors(
  known: Vectors,
  texts: string[],
  deps: VectorDeps,
  priority: Priority = "bulk",
): Promise<Vectors> {
  const embedder = fittedEmbedder(deps);
  const missing = texts.filter((text) => !known.has(text));
  if (!embedder || missing.length === 0) return known;
  const made = await embedder.embed(missing, priority).catch(() => []);
  return new Map([...known, ...made.map((vector, at) => [missing[at] ?? "", vector] as const)]);
}
