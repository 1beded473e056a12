import type { SearchResult } from "../../knowledge/types.js";
import type { Move } from "../moves/move.js";
import { askScope, quotation, quote } from "../moves/quote.js";
import type { Scene } from "../scene.js";

/** What the documents settle for a question, with no need of a model's words. */
export function settledByDocuments(scene: Scene, found: SearchResult): Move | undefined {
  if (!found.answerable) return undefined;
  if (found.scopes.length > 1 && !scene.reading.scope) return askScope(found.scopes);
  // A person approved these exact words, so no model rewrites them unless it must translate.
  const [best] = found.hits;
  const approved = best?.pinned ? quotation(scene, [best]) : undefined;
  return approved && scene.phrases.speaks(approved.text) ? quote(approved) : undefined;
}
