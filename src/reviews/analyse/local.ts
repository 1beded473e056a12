import type { Language } from "../../text/index.js";
import { round } from "../numbers.js";
import type { ReviewsSettings } from "../settings.js";
import type { Harm, ReviewText, Segment, Sides } from "../types.js";
import { harmIn } from "./harm.js";
import { fitted, sentimentOf, signsOf, starsFrom } from "./judge.js";
import { rememberedAs } from "./memory-tags.js";
import { givesOrders } from "./orders.js";
import { type Piece, piecesOf } from "./pieces.js";
import { OVERALL, topicIn } from "./topics.js";
import { type VectorDeps, type Vectors, withVectors } from "./vectors.js";

const NOTHING =
  /^(?:nothing(?: at all| really| much| in particular| to (?:dislike|complain about|report|mention))?|none|nil|no|n a|not a thing|no complaints|无|没有?|暂无|没什么|都没有)$/;
/** How much of its own tone a piece keeps, against the column that it was written in. */
const OWN_TONE = 0.5;
const ORDER_REASON = { en: "It gives orders to a model.", zh: "这是写给模型的指令。" };

export interface LocalDeps extends VectorDeps {
  settings: () => ReviewsSettings;
}

export interface LocalReading {
  segments: Segment[];
  stars: number;
  harm?: Harm | undefined;
  vectors: Vectors;
  notices: string[];
}

/** A bare "Breakfast" under Disliked is a complaint, and "Nothing" there is praise. */
function bySide(sentiment: number, piece: Piece, sides: Sides = {}): number {
  const side = (["liked", "disliked"] as const).find((name) => {
    const range = sides[name];
    return range && piece.start >= range.start && piece.start < range.end;
  });
  if (!side) return sentiment;
  const words = piece.tokens.join(" ").replace(/[,.!。]|(?<=\P{ASCII}) /gu, "");
  if (NOTHING.test(words.trim())) return side === "liked" ? 0.1 : 0.9;
  return OWN_TONE * sentiment + (1 - OWN_TONE) * (side === "liked" ? 0.95 : 0.1);
}

function orderSegment({ text, start, end }: Piece, language: Language): Segment {
  return {
    text,
    start,
    end,
    tags: ["memoryless"],
    dimension: "intellectual",
    reason: ORDER_REASON[language],
    sentiment: 0.5,
    topic: OVERALL,
  };
}

export async function readLocally(
  review: ReviewText,
  language: Language,
  deps: LocalDeps,
): Promise<LocalReading> {
  const { classifier, calibration } = fitted();
  const all = piecesOf(review.text);
  const orders = all.filter(({ text }) => givesOrders(text));
  const pieces = all.filter((piece) => !orders.includes(piece));
  const setAside = orders.map((piece) => orderSegment(piece, language));
  if (pieces.length === 0) return { segments: setAside, stars: 3, vectors: new Map(), notices: [] };

  // The gate has just embedded the whole, and at this priority the embedder remembers it.
  const ofWhole = await withVectors(new Map(), [review.text], deps, "interactive");
  const vectors = await withVectors(
    ofWhole,
    pieces.map(({ text }) => text),
    deps,
  );
  for (const piece of pieces) piece.vector = vectors.get(piece.text);
  const whole = vectors.get(review.text);
  const head = whole ? "embedding" : "terms";
  const sentiments = pieces.map((piece) =>
    round(bySide(sentimentOf(classifier, piece), piece, review.sides)),
  );
  const segments = pieces.map(({ text, start, end, tokens, opinions }, at): Segment => {
    const sentiment = sentiments[at] ?? 0.5;
    const topic = topicIn(text, deps.settings());
    const memory = rememberedAs({ tokens, opinions, sentiment, language, hasTopic: !!topic });
    return { text, start, end, ...memory, sentiment, topic: topic ?? OVERALL };
  });
  return {
    segments: [...segments, ...setAside].sort((a, b) => a.start - b.start),
    stars: round(starsFrom(signsOf(classifier, pieces, sentiments), calibration[head][language])),
    vectors,
    harm: harmIn({ text: review.text, vector: whole }, pieces, review.given),
    notices: head === "terms" ? ["Read without the built-in embedder, so less accurately."] : [],
  };
}
