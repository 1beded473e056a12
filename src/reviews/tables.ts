import { type ColumnDefinitionBuilder, sql } from "kysely";
import { batchesOf } from "../batches.js";
import { type Migration, primaryKey, required } from "../store/index.js";
import type { Side, Status } from "./types.js";

export interface ReviewRow {
  id: string;
  customer_id: string | null;
  /** As it was first imported. */
  fingerprint: string;
  /** Goes up with each change, so that a change made from an older reading is refused. */
  revision: number;
  /** Keyed hashes of the id and the address that the row came with. Null if 0.1.0 stored it. */
  customer_hash: string | null;
  email_hash: string | null;
  status: Status;
  scope: string | null;
  day: string | null;
  /** The rest, as JSON. Sealed where the review is a known customer's. */
  content: Uint8Array;
}

/**
 * Keyed hashes of a review that was imported. They outlive erasure, so that the next export does not
 * bring an erased review back.
 */
export interface SightingRow {
  review_id: string;
  fingerprint: string;
  /** As JSON. Null while the fingerprint is the one that release 0.1.0 made. */
  traits: string | null;
}

export interface ThemeRow {
  id: string;
  side: Side;
  /** Set where it gathers one of the team's own topics. */
  topic: string | null;
  /** Drawn from its reviews, and dropped when one of those goes. */
  found_en: string | null;
  found_zh: string | null;
  found_by: "model" | "phrases" | null;
  team_en: string | null;
  team_zh: string | null;
  /** Never a theme that is itself merged. */
  merged_into: string | null;
}

/** It holds no words, and goes with its review. */
export interface ThemeMemberRow {
  review_id: string;
  segment: number;
  theme_id: string;
  /** How typical of the theme the segment is, up to 100. */
  fit: number;
}

declare module "../store/types.js" {
  interface Tables {
    reviews: ReviewRow;
    review_sightings: SightingRow;
    review_themes: ThemeRow;
    review_theme_members: ThemeMemberRow;
    /** The last revision of a reworded draft that each member of staff, or key, was shown. */
    review_readers: { review_id: string; reader: string; revision: number };
    review_imports: {
      id: string;
      source: string;
      created_at: number;
      added: number;
      updated: number;
    };
    review_import_rows: {
      import_id: string;
      /** A keyed hash of the file's bytes and the row's place in it. */
      origin: string;
      review_id: string;
      outcome: "added" | "updated" | "known";
    };
  }
}

const reviews: Migration = {
  name: "reviews/001-reviews",
  async up({ schema }, { text, integer, bytes, optionalCustomerId }) {
    await schema
      .createTable("reviews")
      .addColumn("id", text, primaryKey)
      .$call(optionalCustomerId)
      .addColumn("fingerprint", text, required)
      .addColumn("status", text, required)
      .addColumn("scope", text)
      .addColumn("day", text)
      .addColumn("content", bytes, required)
      .execute();
    await schema.createIndex("reviews_status").on("reviews").columns(["status", "id"]).execute();
    await schema.createIndex("reviews_fingerprint").on("reviews").column("fingerprint").execute();
    await schema
      .createTable("review_sightings")
      .addColumn("fingerprint", text, primaryKey)
      .addColumn("batch", text, required)
      .addColumn("in_batch", integer, required)
      .addColumn("kept", integer, required)
      .execute();
  },
};

const writers: Migration = {
  name: "reviews/002-writers",
  async up({ schema }, { text }) {
    for (const column of ["customer_hash", "email_hash"]) {
      await schema.alterTable("reviews").addColumn(column, text).execute();
      await schema.createIndex(`reviews_${column}`).on("reviews").column(column).execute();
    }
  },
};

/** A sighting was a count for each fingerprint, and becomes a row for each review. */
const sightings: Migration = {
  name: "reviews/003-sightings",
  async up(tx, { text }) {
    const { rows } = await sql<{ fingerprint: string; kept: number; stored: number }>`
      select * from (
        select fingerprint, kept,
          (select count(*) from reviews where reviews.fingerprint = seen.fingerprint) as stored
        from review_sightings as seen
      ) as counted where kept > stored`.execute(tx);
    const erased = rows.flatMap(({ fingerprint, kept, stored }) =>
      Array.from({ length: kept - stored }, (_, index) => ({
        // It sorts after "rev_", so that a row is paired with a stored review first.
        review_id: `was_${fingerprint}_${index}`,
        fingerprint,
      })),
    );
    await tx.schema.dropTable("review_sightings").execute();
    await tx.schema
      .createTable("review_sightings")
      .addColumn("review_id", text, primaryKey)
      .addColumn("fingerprint", text, required)
      .addColumn("traits", text)
      .execute();
    await tx.schema
      .createIndex("review_sightings_fingerprint")
      .on("review_sightings")
      .column("fingerprint")
      .execute();
    await sql`insert into review_sightings (review_id, fingerprint) select id, fingerprint from reviews`.execute(
      tx,
    );
    for (const batch of batchesOf(erased, 500)) {
      await tx.insertInto("review_sightings").values(batch).execute();
    }
  },
};

const imports: Migration = {
  name: "reviews/004-imports",
  async up({ schema }, { text, integer }) {
    await schema
      .alterTable("reviews")
      .addColumn("revision", integer, (column) => column.notNull().defaultTo(0))
      .execute();
    await schema
      .createTable("review_imports")
      .addColumn("id", text, primaryKey)
      .addColumn("source", text, required)
      .addColumn("created_at", integer, required)
      .addColumn("added", integer, required)
      .addColumn("updated", integer, required)
      .execute();
    await schema
      .createTable("review_import_rows")
      .addColumn("import_id", text, (column) =>
        column.notNull().references("review_imports.id").onDelete("cascade"),
      )
      .addColumn("origin", text, required)
      .addColumn("review_id", text, required)
      .addColumn("outcome", text, required)
      .addPrimaryKeyConstraint("review_import_rows_key", ["import_id", "origin"])
      .execute();
    for (const column of ["origin", "review_id"]) {
      const index = schema.createIndex(`review_import_rows_${column}`);
      await index.on("review_import_rows").column(column).execute();
    }
  },
};

const ofReview = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("reviews.id").onDelete("cascade");

const themes: Migration = {
  name: "reviews/005-themes",
  async up({ schema }, { text, integer }) {
    await schema
      .createTable("review_themes")
      .addColumn("id", text, primaryKey)
      .addColumn("side", text, required)
      .addColumn("topic", text)
      .addColumn("found_en", text)
      .addColumn("found_zh", text)
      .addColumn("found_by", text)
      .addColumn("team_en", text)
      .addColumn("team_zh", text)
      .addColumn("merged_into", text)
      .execute();
    await schema
      .createTable("review_theme_members")
      .addColumn("review_id", text, ofReview)
      .addColumn("segment", integer, required)
      .addColumn("theme_id", text, required)
      .addColumn("fit", integer, required)
      .addPrimaryKeyConstraint("review_theme_members_key", ["review_id", "segment"])
      .execute();
    await schema
      .createIndex("review_theme_members_theme")
      .on("review_theme_members")
      .columns(["theme_id", "review_id"])
      .execute();
  },
};

const readers: Migration = {
  name: "reviews/006-readers",
  async up({ schema }, { text, integer }) {
    await schema
      .createTable("review_readers")
      .addColumn("review_id", text, ofReview)
      .addColumn("reader", text, required)
      .addColumn("revision", integer, required)
      .addPrimaryKeyConstraint("review_readers_key", ["review_id", "reader"])
      .execute();
  },
};

export const reviewsMigrations: Migration[] = [
  reviews,
  writers,
  sightings,
  imports,
  themes,
  readers,
];
