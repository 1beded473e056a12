import { quantize } from "../../search/index.js";
import type { Language } from "../../text/index.js";
import { sideOf } from "../analyse/sides.js";
import { OVERALL } from "../analyse/topics.js";
import { type VectorDeps, type Vectors, withVectors } from "../analyse/vectors.js";
import { isBareVerdict } from "../analyse/verdicts.js";
import type { Particular, Stored } from "../records.js";
import type { Analysis, Segment, Side } from "../types.js";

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

/** A report of harm stands by itself, above the themes. */
export function mentionsIn(review: Stored): Mention[] {
  const { id, analysis, concern, customer, particulars = [] } = review;
  if (!analysis || analysis.harm || concern) return [];
  return particulars.flatMap(({ at, vector }) => {
    const segment = analysis.segments[at];
    const side = segment && sideOf(segment, analysis);
    if (!segment || !side) return [];
    const { language } = analysis;
    const meaning = vector === undefined ? undefined : decoded(vector);
    return { review: id, at, segment, side, language, isKnownCustomer: customer !== null, meaning };
  });
}
