import { hashOf } from "../../classify/index.js";
import { isStopTerm, terms } from "../../text/index.js";
import { chancesOfMatters, commonMatters } from "../analyse/matters.js";
import { sum } from "../numbers.js";
import { centreOf, type Point, unit } from "./cluster.js";
import type { Mention } from "./mentions.js";

/** How much of what a side's segments all share, such as the trade itself, is taken out of each. */
const SHARED_REMOVED = 0.35;
/** How much a segment is read in the light of its review's other segments on the same side. */
const CONTEXT = 0.7;
/** `share` of two segments' likeness comes from the common matters that they seem to be about. */
const MATTERS = { share: 0.45, sharpness: 1.4, onOtherSide: 0.35 };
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

export function plus(vector: Float32Array, other: Float32Array, times: number): Float32Array {
  return vector.map((value, at) => value + times * (other[at] ?? 0));
}

/** A vector for each mention of one review, mixed with those of the others on its side. */
function inContext(
  mentions: readonly Mention[],
  vectorOf: (mention: Mention, meaning: Float32Array) => Float32Array,
): Float32Array[] {
  const all = mentions.flatMap((mention) =>
    mention.meaning ? { side: mention.side, vector: vectorOf(mention, unit(mention.meaning)) } : [],
  );
  return all.map((one) => {
    const others = all.filter((other) => other !== one && other.side === one.side);
    if (others.length === 0) return one.vector;
    const weight = CONTEXT / Math.sqrt(others.length);
    const mixed = others.reduce((total, other) => plus(total, other.vector, weight), one.vector);
    return mixed.map((value) => value / Math.hypot(1, CONTEXT));
  });
}

/** For each mention of one review that has a meaning, the chance of each common matter. */
export function mattersOf(mentions: readonly Mention[]): Float32Array[] {
  const logChances = inContext(mentions, ({ segment, side }, meaning) =>
    chancesOfMatters(segment.text, meaning).map((chance, at) =>
      Math.log(commonMatters()[at]?.side === side ? chance : chance * MATTERS.onOtherSide),
    ),
  );
  return logChances.map((logs) => {
    const most = Math.max(...logs);
    const weights = logs.map((log) => Math.exp(MATTERS.sharpness * (log - most)));
    const total = sum([...weights]);
    return weights.map((weight) => weight / total);
  });
}

/** The dot product of two such vectors is a weighted mean of both likenesses. */
function sideBySide(meaning: Float32Array, matters: Float32Array): Float32Array {
  return Float32Array.from([
    ...unit(meaning).map((value) => value * Math.sqrt(1 - MATTERS.share)),
    ...unit(matters).map((value) => value * Math.sqrt(MATTERS.share)),
  ]);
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
  const centred = ({ language, side }: Mention, meaning: Float32Array): Float32Array =>
    unit(plus(plus(meaning, slants[language], -1), shared[side], -SHARED_REMOVED));
  const place = (mentions: readonly Mention[]): Placed[] => {
    const read = mentions.filter(({ meaning }) => meaning);
    const [own, matters] = [inContext(read, centred), mattersOf(read)];
    return read.map((mention, at) => ({
      ...mention,
      vector: sideBySide(own[at] as Float32Array, matters[at] as Float32Array),
    }));
  };
  return { likeness: 0.11, place };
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
