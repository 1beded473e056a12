import type { Models } from "../models/types.js";
import { estimateTokens } from "../text/index.js";
import { round } from "./numbers.js";
import { type RecordDeps, type Stored, scan } from "./records.js";
import type { ReviewsSettings } from "./settings.js";

/** Tokens beside the review's own: the prompts with their documents, a message, and the labels for each word. */
const TOKENS = { analysisPrompt: 750, analysisPerToken: 5, messagePrompt: 900, message: 150 };

type Price = { input: number; output: number };

export interface Prices {
  /** For a million tokens. */
  chat?: Price | undefined;
  reasoning?: Price | undefined;
  picture?: number | undefined;
}

export interface Estimate {
  reviews: number;
  modelCalls: number;
  tokens: number;
  /** At most this many come from the image model. */
  pictures: number;
  /** In the currency of the models' `price` settings, without rewrites and the names of new themes. */
  cost: number;
}

export interface EstimateDeps extends RecordDeps {
  models: Pick<Models, "chat" | "image">;
  settings: () => ReviewsSettings;
  prices: () => Prices;
}

/** What the next run would spend. Steps that are stored cost nothing. */
export async function estimate(deps: EstimateDeps): Promise<Estimate> {
  const { models } = deps;
  const prices = deps.prices();
  const total: Estimate = { reviews: 0, modelCalls: 0, tokens: 0, pictures: 0, cost: 0 };
  function addCall(input: number, output: number, price: Price = { input: 0, output: 0 }): void {
    total.modelCalls++;
    total.tokens += input + output;
    total.cost += (input * price.input + output * price.output) / 1e6;
  }

  function add(review: Stored): void {
    const own = estimateTokens(review.text);
    if (!review.analysis && models.chat("reasoning")) {
      const price = prices.reasoning ?? prices.chat;
      addCall(TOKENS.analysisPrompt + own, TOKENS.analysisPerToken * own, price);
    }
    if (review.replied) return;
    if (models.chat()) addCall(TOKENS.messagePrompt + own, TOKENS.message, prices.chat);
    const wantsPicture = review.audience === "private" || deps.settings().publicPictures;
    if (wantsPicture && review.picture === undefined && models.image()) total.pictures++;
  }

  for (const status of ["waiting", "failed"] as const) {
    for await (const { review } of scan(deps, { status })) {
      total.reviews++;
      if (review.text) add(review);
    }
  }
  return { ...total, cost: round(total.cost + total.pictures * (prices.picture ?? 0), 4) };
}
