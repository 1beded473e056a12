import { hashOf } from "../../classify/index.js";
import { dot } from "../../search/index.js";
import { isStopTerm, terms } from "../../text/index.js";
import { centreOf, type Point } from "./cluster.js";
import type { Mention } from "./mentions.js";

/** How much of what a side's segments all share, such as the trade itself, is taken out of each. */
const SHARED_REMOVED = 0.2;
/** How much a segment is read in the light of its review's other segments on the same side. */
const CONTEXT = 0.5;
/** A language with this many segments has half of its own slant taken out. */
const HALF_TRUSTED = 3;
const TERM_BUCKETS = 1024;

export type Placed = Mention & Point;

/** Where segments lie, so that those about one thing are close, whatever their language. */
export interface Space {
  /** The least mean likeness within a theme, for a few dozen segments. */
  likeness: number;
  /** Takes the mentions of one review. */
  place(mentions: readonly Mention[]): Placed[];
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function plus(vector: Float32Array, other: Float32Array, times: number): Float32Array {
  return vector.map((value, at) => value + times * (other[at] ?? 0));
}

function inContext(placed: Placed[]): Placed[] {
  return placed.map((one) => {
    const others = placed.filter((other) => other !== one && other.side === one.side);
    const weight = CONTEXT / Math.sqrt(others.length);
    const vector = others.reduce((sum, other) => plus(sum, other.vector, weight), one.vector);
    return { ...one, vector: unit(vector) };
  });
}

function byMeaning(sample: readonly Mention[]): Space {
  const meanings = (keep: (mention: Mention) => boolean): Float32Array[] =>
    sample.filter(keep).flatMap(({ meaning }) => (meaning ? [unit(meaning)] : []));
  const all = centreOf(meanings(() => true));
  const slantOf = (language: string): Float32Array => {
    const own = meanings((mention) => mention.language === language);
    const trust = own.length / (own.length + HALF_TRUSTED);
    return plus(centreOf(own), all, -1).map((value) => value * trust);
  };
  const slants = { en: slantOf("en"), zh: slantOf("zh") };
  const shared = {
    praise: centreOf(meanings(({ side }) => side === "praise")),
    fault: centreOf(meanings(({ side }) => side === "fault")),
  };
  const placed = (mention: Mention): Placed[] => {
    if (!mention.meaning) return [];
    const unslanted = plus(unit(mention.meaning), slants[mention.language], -1);
    return [{ ...mention, vector: unit(plus(unslanted, shared[mention.side], -SHARED_REMOVED)) }];
  };
  return { likeness: 0.075, place: (mentions) => inContext(mentions.flatMap(placed)) };
}

/** TF-IDF. It cannot join the two languages, nor two ways of saying one thing. */
function byTerms(sample: readonly Mention[]): Space {
  const termsOf = ({ segment }: Mention): Set<string> =>
    new Set(terms(segment.text).filter((term) => !isStopTerm(term)));
  const counts = new Map<string, number>();
  for (const term of sample.flatMap((mention) => [...termsOf(mention)])) {
    counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  const placed = (mention: Mention): Placed => {
    const vector = new Float32Array(TERM_BUCKETS);
    for (const term of termsOf(mention)) {
      const count = counts.get(term) ?? 0;
      // A term that no other segment has can only make this one less like the rest.
      if (count > 1)
        vector[(hashOf(term) >>> 0) % TERM_BUCKETS] = Math.log(1 + sample.length / count);
    }
    return { ...mention, vector: unit(vector) };
  };
  return { likeness: 0.25, place: (mentions) => mentions.map(placed) };
}

export function spaceOf(sample: readonly Mention[]): Space {
  return sample.some(({ meaning }) => meaning) ? byMeaning(sample) : byTerms(sample);
}
