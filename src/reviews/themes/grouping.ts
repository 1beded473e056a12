// Puts the segments that have no theme into one. A segment that has a theme keeps it.
import type { Runtime } from "../../runtime.js";
import { dot } from "../../search/index.js";
import type { RecordDeps } from "../records.js";
import type { ReviewsSettings } from "../settings.js";
import type { ThemeMemberRow, ThemeRow } from "../tables.js";
import { SIDES, type Side } from "../types.js";
import { bestGroups, centreOf, reviewsIn } from "./cluster.js";
import { mentionsIn } from "./mentions.js";
import { Pool } from "./pool.js";
import { type Placed, type Space, spaceOf } from "./space.js";
import {
  addMembers,
  type Chosen,
  foundersOf,
  mentionsOf,
  scanThemed,
  themeRows,
} from "./stored.js";

/** Fewer reviews than this make no theme, and no advice. */
export const FEWEST_REVIEWS = 3;
/** In reviews: twice this many are clustered at once, and the rest join the themes that they give. */
const POOL = 400;
const MOST_THEMES_A_SIDE = 60;
/** Of the segments that are clustered together, the least share that makes a theme. */
const LEAST_SHARE = 0.01;
/** More segments bear finer themes: the likeness asked for rises by this much as they double. */
const FINER = { from: 40, by: 0.3 };
/** A segment must be this much more alike to join a theme later, or every new matter would. */
const TO_JOIN_LATER = 1.6;
const MEMBERS_A_WRITE = 1000;

export interface GroupingDeps extends RecordDeps {
  runtime: Runtime;
  settings: () => ReviewsSettings;
}

interface Theme {
  row: ThemeRow;
  centre: Float32Array;
}

async function* ungrouped(deps: GroupingDeps, rows: ThemeRow[]): AsyncGenerator<Chosen> {
  const sides = new Map(rows.map(({ id, side }) => [id, side]));
  for await (const { review, members } of scanThemed(deps, {})) {
    const all = mentionsIn(review);
    // Corrected stars can move a segment to the other side.
    const loose = all.filter(
      ({ at, side }) =>
        !members.some((row) => row.segment === at && sides.get(row.theme_id) === side),
    );
    if (loose.length > 0) yield { all, chosen: new Set(loose.map(({ at }) => at)) };
  }
}

class Grouping {
  readonly #themes: Theme[] = [];
  readonly #unsaved = { themes: [] as ThemeRow[], members: [] as ThemeMemberRow[] };

  constructor(
    private readonly deps: GroupingDeps,
    private readonly space: Space,
  ) {}

  placed(reviews: readonly Chosen[]): Placed[] {
    return reviews.flatMap(({ all, chosen }) =>
      this.space.place(all).filter(({ at }) => chosen.has(at)),
    );
  }

  know(row: ThemeRow, founders: readonly Placed[]): Theme {
    const theme = { row, centre: centreOf(founders.map(({ vector }) => vector)) };
    this.#themes.push(theme);
    return theme;
  }

  /** Clusters the points, and gives each cluster to the theme that it is like, or to a new one. */
  async cluster(side: Side, all: Placed[]): Promise<void> {
    const points = all.filter((point) => point.side === side && !this.#joinTeamTopic(point));
    const doublings = Math.max(0, Math.log2(points.length / FINER.from));
    const least = this.space.likeness * (1 + FINER.by * doublings);
    const fewest = Math.max(FEWEST_REVIEWS, LEAST_SHARE * points.length);
    const earlier = this.#of(side);
    const groups: Placed[][] = [];
    const grouped = new Set<Placed>();
    const add = (theme: Theme, group: Placed[]): void => {
      this.#add(theme, group);
      for (const point of group) grouped.add(point);
    };
    for (const group of await bestGroups(points, least, fewest)) {
      const theme = this.#nearest(centreOf(group.map(({ vector }) => vector)), earlier);
      if (theme) add(theme, group);
      else groups.push(group);
    }

    const room = Math.max(
      0,
      MOST_THEMES_A_SIDE - earlier.filter(({ centre }) => centre.length > 0).length,
    );
    const founding = groups.sort((a, b) => reviewsIn(b) - reviewsIn(a)).slice(0, room);
    for (const group of founding) add(this.#found(side, group), group);
    for (const point of points) if (!grouped.has(point)) this.join(point, earlier);
  }

  join(point: Placed, themes = this.#of(point.side)): void {
    if (this.#joinTeamTopic(point)) return;
    const theme = this.#nearest(point.vector, themes);
    if (theme) this.#add(theme, [point]);
  }

  get isFull(): boolean {
    return this.#unsaved.members.length >= MEMBERS_A_WRITE;
  }

  async save(): Promise<void> {
    const [themes, members] = [this.#unsaved.themes.splice(0), this.#unsaved.members.splice(0)];
    await this.deps.store.write(async (tx) => {
      if (themes.length > 0) await tx.insertInto("review_themes").values(themes).execute();
      await addMembers(tx, members);
    });
  }

  #of(side: Side): Theme[] {
    return this.#themes.filter(({ row }) => row.side === side);
  }

  #nearest(vector: Float32Array, themes: Theme[]): Theme | undefined {
    const likenesses = themes.map(({ centre }) => dot(centre, vector));
    const best = Math.max(...likenesses);
    const isAlike = best >= this.space.likeness * TO_JOIN_LATER;
    return isAlike ? themes[likenesses.indexOf(best)] : undefined;
  }

  #joinTeamTopic(point: Placed): boolean {
    const { side, segment } = point;
    if (!Object.hasOwn(this.deps.settings().topics, segment.topic)) return false;
    const theme = this.#of(side).find(({ row }) => row.topic === segment.topic);
    this.#add(theme ?? this.#found(side, [point], segment.topic), [point]);
    return true;
  }

  #found(side: Side, founders: Placed[], topic: string | null = null): Theme {
    const unnamed = {
      found_en: null,
      found_zh: null,
      found_by: null,
      team_en: null,
      team_zh: null,
    };
    const row = { id: this.deps.runtime.id("theme"), side, topic, ...unnamed, merged_into: null };
    this.#unsaved.themes.push(row);
    return this.know(row, founders);
  }

  #add({ row, centre }: Theme, points: Placed[]): void {
    for (const { review, at, vector } of points) {
      // Among its founders, a review of many segments would otherwise seem the most typical.
      const others = points.filter((other) => other.review !== review).map(({ vector }) => vector);
      const fit = Math.round(100 * dot(others.length > 1 ? centreOf(others) : centre, vector));
      this.#unsaved.members.push({ review_id: review, segment: at, theme_id: row.id, fit });
    }
  }
}

/** Reads every review once, or twice where more have no theme than can be clustered at once. */
export async function groupReviews(deps: GroupingDeps, signal: AbortSignal): Promise<void> {
  const rows = await themeRows(deps.store.db);
  const pool = new Pool<Chosen>(POOL);
  for await (const review of ungrouped(deps, rows)) {
    signal.throwIfAborted();
    pool.add(review);
  }
  if (pool.items.length === 0) return;

  const founders: Chosen[][] = [];
  for (const row of rows) founders.push(await foundersOf(deps, row));
  const grouping = new Grouping(deps, spaceOf(mentionsOf([...pool.items, ...founders.flat()])));
  for (const [at, row] of rows.entries()) grouping.know(row, grouping.placed(founders[at] ?? []));
  const points = grouping.placed(pool.items);
  for (const side of SIDES) await grouping.cluster(side, points);
  await grouping.save();
  if (pool.holdsAll) return;

  for await (const review of ungrouped(deps, await themeRows(deps.store.db))) {
    signal.throwIfAborted();
    for (const point of grouping.placed([review])) grouping.join(point);
    if (grouping.isFull) await grouping.save();
  }
  await grouping.save();
}
