import { batchesOf } from "../../batches.js";
import type { Db, Tx } from "../../store/index.js";
import type { Language } from "../../text/index.js";
import { findAll, pageOf, type RecordDeps, type Stored } from "../records.js";
import type { ThemeMemberRow, ThemeRow } from "../tables.js";
import type { ReviewFilter } from "../types.js";
import { type Mention, mentionsIn } from "./mentions.js";

/** A theme is known by its first members, so it does not drift as more come. */
const FOUNDERS = 40;

export interface Themed {
  review: Stored;
  members: ThemeMemberRow[];
}

/** The chosen mentions of one review, among all that it has. */
export interface Chosen {
  all: Mention[];
  chosen: Set<number>;
}

export function themeRows(db: Db): Promise<ThemeRow[]> {
  return db.selectFrom("review_themes").selectAll().orderBy("id").execute();
}

/** The team's name for it, or else the one that was found. */
export function namesOf(theme: ThemeRow): Record<Language, string> {
  const en = theme.team_en ?? theme.team_zh ?? theme.topic ?? theme.found_en ?? "";
  const zh = theme.team_zh ?? theme.team_en ?? theme.topic ?? theme.found_zh ?? "";
  return { en, zh };
}

/** Each review with the themes of its segments, a page at a time. */
export async function* scanThemed(deps: RecordDeps, filter: ReviewFilter): AsyncGenerator<Themed> {
  let after: string | null = "";
  while (after !== null) {
    const page: Awaited<ReturnType<typeof pageOf>> = await pageOf(deps, { ...filter, after });
    const themed = new Map(
      page.found.map(({ review }): [string, Themed] => [review.id, { review, members: [] }]),
    );
    if (themed.size > 0) {
      const members = deps.store.db.selectFrom("review_theme_members").selectAll();
      for (const row of await members.where("review_id", "in", [...themed.keys()]).execute()) {
        themed.get(row.review_id)?.members.push(row);
      }
    }
    yield* themed.values();
    after = page.next;
    await new Promise(setImmediate);
  }
}

export async function foundersOf(deps: RecordDeps, theme: ThemeRow): Promise<Chosen[]> {
  const rows = await deps.store.db
    .selectFrom("review_theme_members")
    .selectAll()
    .where("theme_id", "=", theme.id)
    .orderBy("review_id")
    .orderBy("segment")
    .limit(FOUNDERS)
    .execute();
  const owned = await findAll(deps, [...new Set(rows.map(({ review_id }) => review_id))]);
  return owned.map(({ review }) => ({
    all: mentionsIn(review).filter(({ side }) => side === theme.side),
    chosen: new Set(rows.flatMap((row) => (row.review_id === review.id ? row.segment : []))),
  }));
}

export function mentionsOf(reviews: readonly Chosen[]): Mention[] {
  return reviews.flatMap(({ all, chosen }) => all.filter(({ at }) => chosen.has(at)));
}

export async function stillStored(tx: Tx, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await tx.selectFrom("reviews").select("id").where("id", "in", ids).execute();
  return new Set(rows.map(({ id }) => id));
}

/** Leaves out the reviews that were erased since they were read. */
export async function addMembers(tx: Tx, members: readonly ThemeMemberRow[]): Promise<void> {
  for (const batch of batchesOf(members, 200)) {
    const stored = await stillStored(
      tx,
      batch.map(({ review_id }) => review_id),
    );
    const rows = batch.filter(({ review_id }) => stored.has(review_id));
    if (rows.length === 0) continue;
    await tx
      .insertInto("review_theme_members")
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(["review_id", "segment"]).doUpdateSet((eb) => ({
          theme_id: eb.ref("excluded.theme_id"),
          fit: eb.ref("excluded.fit"),
        })),
      )
      .execute();
  }
}

/** Call it before a review goes. A name may hold its words, so its themes are named afresh. */
export async function dropNamesFrom(tx: Tx, reviewId: string): Promise<void> {
  const themes = tx.selectFrom("review_theme_members").select("theme_id");
  await tx
    .updateTable("review_themes")
    .set({ found_en: null, found_zh: null, found_by: null })
    .where("id", "in", themes.where("review_id", "=", reviewId))
    .execute();
}
