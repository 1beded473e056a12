import { ServiceError, TooLargeError } from "../../errors.js";
import type { Models } from "../../models/types.js";
import { detectLanguage } from "../../text/index.js";
import type { RenderPrompt } from "../../workspace/index.js";
import { mean, round } from "../numbers.js";
import type { Analysis, ReviewText } from "../types.js";
import { type Call, type ModelReading, readByModel } from "./by-model.js";
import { type LocalDeps, readLocally } from "./local.js";
import { givesOrders } from "./orders.js";
import { isPlaceholder } from "./placeholders.js";
import { withGivenStars } from "./sides.js";
import type { Vectors } from "./vectors.js";

export const LONGEST_REVIEW = 20_000;

export interface AnalyseDeps extends LocalDeps {
  models: Pick<Models, "builtInEmbedder" | "chat">;
  prompt: RenderPrompt;
}

export function checkLength(text: string): void {
  if (text.length <= LONGEST_REVIEW) return;
  const problem = `A review is at most ${LONGEST_REVIEW} characters, and this one has ${text.length}.`;
  throw new TooLargeError("review_too_long", problem);
}

async function askModel(review: ReviewText, deps: AnalyseDeps, call: Call): Promise<ModelReading> {
  const model = deps.models.chat("reasoning");
  if (!model) return {};
  if (givesOrders(review.text)) return { problem: "the review gives orders to a model" };
  return readByModel(review, { ...deps, model, call }).catch((error) => {
    if (error instanceof ServiceError) return { problem: error.message.replace(/\.$/, "") };
    throw error;
  });
}

/** Steps 1 to 3. `stars` is always the local estimate, because that is what was calibrated. */
export async function analyse(review: ReviewText, deps: AnalyseDeps): Promise<Analysis> {
  return (await analyseWithVectors(review, deps, {})).analysis;
}

/** Also gives the vectors that the local reading made, which the themes need again. */
export async function analyseWithVectors(
  review: ReviewText,
  deps: AnalyseDeps,
  call: Call,
): Promise<{ analysis: Analysis; vectors: Vectors }> {
  const { text, given = null, sides } = review;
  checkLength(text);
  const language = detectLanguage(text);
  const about = { text, language, given, mismatch: false };
  // Under "What did you dislike?", "None" is an answer.
  const local =
    !sides && isPlaceholder(text) ? undefined : await readLocally(review, language, deps);
  if (!local?.segments.length) {
    const nothing = { segments: [], scores: [], score: null, rating: null, stars: null };
    const notices = ["The review has no text."];
    return { analysis: { ...about, ...nothing, source: "none", notices }, vectors: new Map() };
  }
  const asked = await askModel(review, deps, call);
  const segments = asked.segments ?? local.segments;
  const scores = segments.map(({ sentiment }) => sentiment);
  const score = round(mean(scores), 4);
  const harm = asked.harm ?? local.harm;
  const fallback = asked.problem ? [`Read locally, not by the model: ${asked.problem}.`] : [];
  const analysis: Analysis = {
    ...about,
    segments,
    scores,
    score,
    rating: round(5 * score, 4),
    stars: local.stars,
    ...(harm && { harm }),
    source: asked.segments ? "model" : "local",
    notices: [...fallback, ...local.notices],
  };
  return { analysis: withGivenStars(analysis, given), vectors: local.vectors };
}
