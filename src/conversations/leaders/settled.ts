import type { Move } from "../moves/move.js";
import { askScope, quotation, quote } from "../moves/quote.js";
import type { Recalled } from "../recall.js";
import type { Scene } from "../scene.js";

/** Below this, a chat model judges better whether a pin asks the same thing. */
const SURE_PIN = 0.85;

/** What the documents settle for a question, with no need of a model's words. */
export function settledByDocuments(scene: Scene, { answers, found }: Recalled): Move | undefined {
  if (!found.answerable) return undefined;
  if (found.scopes.length > 1 && !scene.reading.scope) return askScope(found.scopes);
  // A person approved these exact words, so no model rewrites them unless it must translate.
  const arePinned = answers.every(
    (answer) => answer.found.hits[0]?.pinned && answer.found.confidence >= SURE_PIN,
  );
  const approved = arePinned ? quotation(scene, answers) : undefined;
  return approved && scene.phrases.speaks(approved.text) ? quote(approved) : undefined;
}
