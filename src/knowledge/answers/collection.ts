import type { Match } from "../candidates.js";

/** How a passage stands against the rest of its collection. */
export interface Standing {
  /** How far it is ahead of the passages of other sections. */
  lead: number;
  /** How far its cosine is above those of the next sections. */
  standout: number;
  /** How near the bulk of this collection lies. In a narrow help centre everything is near. */
  background: number;
}

/** A passage's rivals are sought among this many of the best. */
const WEIGHED = 10;
const RIVALS = 5;
const NEXT_SECTIONS = 8;
/** The passage that stands for the bulk, and the fewest passages that can show it. */
const BULK = { place: 50, fewest: 15 };
/** Taken for a passage that has no vector yet. */
const USUAL = { standout: 0.1, background: 0.2 };
/** What unrelated passages score by chance. A tiny collection has too few of them to show it. */
const BY_CHANCE = { keywords: 0.1, hybrid: 0.25, near: 0.25, far: 0.1 };

function leadOf(candidate: Match, matches: Match[]): number {
  const rivals = matches.slice(0, WEIGHED).filter(({ section }) => section !== candidate.section);
  const least = candidate.cosine === undefined ? BY_CHANCE.keywords : BY_CHANCE.hybrid;
  let sum = 0;
  for (let place = 0; place < RIVALS; place++) sum += Math.max(least, rivals[place]?.fused ?? 0);
  return candidate.fused - sum / RIVALS;
}

function standoutOf({ cosine, section }: Match, matches: Match[]): number {
  if (cosine === undefined) return USUAL.standout;
  const nearest = new Map<number, number>();
  for (const other of matches) {
    if (other.section === section || other.cosine === undefined) continue;
    nearest.set(other.section, Math.max(nearest.get(other.section) ?? 0, other.cosine));
  }
  const next = [...nearest.values()].sort((a, b) => b - a);
  const least = matches.length < BULK.fewest ? BY_CHANCE.near : 0;
  let sum = 0;
  for (let place = 0; place < NEXT_SECTIONS; place++) {
    sum += Math.max(least, next[place] ?? BY_CHANCE.near);
  }
  return cosine - sum / NEXT_SECTIONS;
}

function backgroundOf(matches: Match[]): number {
  const cosines = matches.flatMap(({ cosine }) => cosine ?? []).sort((a, b) => b - a);
  const far = cosines[BULK.place] ?? cosines.at(-1);
  if (far === undefined) return USUAL.background;
  // Among a few passages, even the furthest may be the answer.
  return cosines.length < BULK.fewest ? Math.min(far, BY_CHANCE.far) : far;
}

/** `matches` is everything that the search found, best first. */
export function standingOf(passage: Match, matches: Match[]): Standing {
  return {
    lead: leadOf(passage, matches),
    standout: standoutOf(passage, matches),
    background: backgroundOf(matches),
  };
}
