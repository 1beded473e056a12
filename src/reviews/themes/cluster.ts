import { dot } from "../../search/index.js";
import { sum } from "../numbers.js";

const POINTS_A_SLICE = 25;
const REGROUPINGS = 3;
/** As multiples of the least likeness: where clustering is cut, and above what a pair counts for a grouping. */
const CUTS = [1, 1.25, 1.5, 1.8];
const PAIRS_COUNT_FROM = 1.1;
/** A few reviews are often alike by chance, so the likeness asked of a group rises by this over its size. */
const ALIKE_BY_CHANCE = 2;

/** A segment as a unit vector. */
export interface Point {
  review: string;
  vector: Float32Array;
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** The mean likeness of a point to a group's members is its dot product with their centre. */
export function centreOf(vectors: readonly Float32Array[]): Float32Array {
  const centre = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) {
    for (let at = 0; at < centre.length; at++) {
      centre[at] = (centre[at] ?? 0) + (vector[at] ?? 0) / vectors.length;
    }
  }
  return centre;
}

interface Cluster<Member> {
  members: Member[];
  /** The mean likeness to each other cluster, by its index. */
  likeness: Float32Array;
}

/** A cluster for each point. Other work runs between slices. */
async function singletonsOf<Member extends Point>(
  points: readonly Member[],
): Promise<Map<number, Cluster<Member>>> {
  const clusters = new Map<number, Cluster<Member>>();
  for (const [index, point] of points.entries()) {
    const likeness = new Float32Array(points.length);
    for (const [other, cluster] of clusters) {
      likeness[other] = dot(point.vector, points[other]?.vector ?? []);
      cluster.likeness[index] = likeness[other];
    }
    clusters.set(index, { members: [point], likeness });
    if (index % POINTS_A_SLICE === 0) await new Promise(setImmediate);
  }
  return clusters;
}

/**
 * Average-linkage clustering by a chain of nearest neighbours, which takes quadratic time. Groups
 * join while their members are on average at least `least` alike.
 */
export async function clustersOf<Member extends Point>(
  points: readonly Member[],
  least: number,
): Promise<Member[][]> {
  const open = await singletonsOf(points);
  const finished: Member[][] = [];
  const chain: number[] = [];
  while (open.size > 0) {
    if (chain.length === 0) chain.push(open.keys().next().value as number);
    const [index, before] = [chain.at(-1) as number, chain.at(-2)];
    const cluster = open.get(index) as Cluster<Member>;
    const nearest = nearestTo(index, open, before);
    if (nearest === undefined || (cluster.likeness[nearest] ?? 0) < least) {
      finished.push(cluster.members);
      open.delete(index);
      chain.pop();
    } else if (nearest === before) {
      join(open, index, nearest);
      chain.length -= 2;
    } else chain.push(nearest);
  }
  return finished;
}

/** On a tie the one `before` it in the chain wins, so that the chain ends. */
function nearestTo(
  index: number,
  open: Map<number, Cluster<unknown>>,
  before: number | undefined,
): number | undefined {
  const { likeness } = open.get(index) as Cluster<unknown>;
  let nearest = before;
  for (const other of open.keys()) {
    if (other === index) continue;
    if (nearest === undefined || (likeness[other] ?? 0) > (likeness[nearest] ?? 0)) nearest = other;
  }
  return nearest;
}

function join<Member>(open: Map<number, Cluster<Member>>, from: number, into: number): void {
  const [gone, kept] = [open.get(from), open.get(into)] as [Cluster<Member>, Cluster<Member>];
  const share = gone.members.length / (gone.members.length + kept.members.length);
  open.delete(from);
  for (const [other, { likeness }] of open) {
    const mixed = share * (gone.likeness[other] ?? 0) + (1 - share) * (kept.likeness[other] ?? 0);
    kept.likeness[other] = mixed;
    likeness[into] = mixed;
  }
  kept.members.push(...gone.members);
}

export function reviewsIn(points: readonly Pick<Point, "review">[]): number {
  return new Set(points.map(({ review }) => review)).size;
}

/** Moves each point to the group that it is most like, leaving its own review out of the comparison. */
function regrouped<Member extends Point>(
  points: readonly Member[],
  groups: readonly Member[][],
  least: number,
): Member[][] {
  const centres = groups.map((group) => centreOf(group.map(({ vector }) => vector)));
  const next = groups.map((): Member[] => []);
  for (const point of points) {
    const likenesses = groups.map((group, at) => {
      const own = group.filter(({ review }) => review === point.review);
      const toAll = group.length * dot(point.vector, centres[at] ?? []);
      const toOwn = sum(own.map(({ vector }) => dot(point.vector, vector)));
      return (toAll - toOwn) / Math.max(1, group.length - own.length);
    });
    const best = Math.max(...likenesses);
    if (best >= least) next[likenesses.indexOf(best)]?.push(point);
  }
  return next;
}

/** The sum, over pairs from different reviews, of how much more alike they are than `from`. */
function worthOf(group: readonly Point[], from: number): number {
  const overPairs = (points: readonly Point[]): number => {
    const centre = centreOf(points.map(({ vector }) => vector));
    return points.length ** 2 * (dot(centre, centre) - from);
  };
  const reviews = [...new Set(group.map(({ review }) => review))];
  const within = reviews.map((id) => overPairs(group.filter(({ review }) => review === id)));
  return overPairs(group) - sum(within);
}

/** One cut may join two matters or split one by a hair, so several are tried and the best is kept. */
export async function bestGroups<Member extends Point>(
  points: readonly Member[],
  least: number,
  fewestReviews: number,
): Promise<Member[][]> {
  const large = (groups: Member[][]) => groups.filter((group) => reviewsIn(group) >= fewestReviews);
  let best = { groups: [] as Member[][], worth: -Infinity };
  for (const cut of CUTS) {
    let groups = large(await clustersOf(points, cut * least));
    for (let round = 0; round < REGROUPINGS; round++)
      groups = large(regrouped(points, groups, least));
    const worth = sum(groups.map((group) => worthOf(group, PAIRS_COUNT_FROM * least)));
    if (worth > best.worth) best = { groups, worth };
  }
  return best.groups.filter(
    (group) => worthOf(group, least * (1 + ALIKE_BY_CHANCE / reviewsIn(group))) > 0,
  );
}
