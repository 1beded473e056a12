import { quantize } from "../../search/index.js";
import type { Language } from "../../text/index.js";
import { oddsOfPraise } from "../analyse/matters.js";
import { QUESTION, sideOf, sideOfStars } from "../analyse/sides.js";
import { opensContrast } from "../analyse/split.js";
import { OVERALL } from "../analyse/topics.js";
import { type VectorDeps, type Vectors, withVectors } from "../analyse/vectors.js";
import { isBareVerdict } from "../analyse/verdicts.js";
import type { Particular, Stored } from "../records.js";
import type { Analysis, Segment, Side } from "../types.js";
import { unit } from "./cluster.js";

/** Of one review, so that a very long one cannot make a theme's centre by itself. */
const MOST_PARTICULARS = 24;

/** A segment that praises or faults something in particular. */
export interface Mention {
  review: string;
  /** The segment's index. */
  at: number;
  segment: Segment;
  side: Side;
  language: Language;
  isKnownCustomer: boolean;
  meaning: Float32Array | undefined;
}

/** The segments that say more than a verdict, with their vectors, to be stored with the review. */
export async function particularsOf(
  { segments, source }: Analysis,
  known: Vectors,
  deps: VectorDeps,
): Promise<Particular[]> {
  const texts = segments.map(({ text }) => text);
  const vectors = await withVectors(known, texts, deps);
  const particulars = segments.flatMap(({ text, topic }, at) => {
    const vector = vectors.get(text);
    if (source === "model" ? topic === OVERALL : isBareVerdict({ text, vector })) return [];
    return { at, ...(vector && { vector: Buffer.from(quantize(vector)).toString("base64") }) };
  });
  return particulars.slice(0, MOST_PARTICULARS);
}

function decoded(base64: string): Float32Array {
  const bytes = new Int8Array(Buffer.from(base64, "base64"));
  return Float32Array.from(bytes);
}

/** Sarcasm and slang fool the local sentiment, so the stars win where the matter told of is on their side. */
export function sideInThemes({ analysis, particulars }: Stored, at: number): Side | undefined {
  const segment = analysis?.segments[at];
  if (!analysis || !segment) return undefined;
  const [read, stars] = [sideOf(segment, analysis), sideOfStars(analysis.given)];
  if (!stars || read === stars || analysis.source !== "local") return read;
  const vector = particulars?.find((one) => one.at === at)?.vector;
  if (!vector || QUESTION.test(segment.text) || opensContrast(segment.text)) return read;
  const matter = oddsOfPraise(segment.text, unit(decoded(vector))) > 1 ? "praise" : "fault";
  return matter === stars ? stars : read;
}

/** A report of harm stands by itself, above the themes. */
export function mentionsIn(review: Stored): Mention[] {
  const { id, analysis, concern, customer, particulars = [] } = review;
  if (!analysis || analysis.harm || concern) return [];
  return particulars.flatMap(({ at, vector }) => {
    const segment = analysis.segments[at];
    const meaning = vector === undefined ? undefined : decoded(vector);
    const side = sideInThemes(review, at);
    if (!segment || !side) return [];
    const { language } = analysis;
    return { review: id, at, segment, side, language, isKnownCustomer: customer !== null, meaning };
  });
}
