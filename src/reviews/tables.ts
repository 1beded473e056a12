import { type Migration, primaryKey, required } from "../store/index.js";
import type { Status } from "./types.js";

export interface ReviewRow {
  id: string;
  customer_id: string | null;
  fingerprint: string;
  /** Keyed hashes of the id and the address that the row came with. Null if 0.1.0 stored it. */
  customer_hash: string | null;
  email_hash: string | null;
  status: Status;
  scope: string | null;
  day: string | null;
  /** The rest, as JSON. Sealed where the review is a known customer's. */
  content: Uint8Array;
}

declare module "../store/types.js" {
  interface Tables {
    reviews: ReviewRow;
    /**
     * Keyed hashes of every review that was ever imported. They outlive erasure, so that the next
     * export does not bring an erased review back.
     */
    review_sightings: {
      fingerprint: string;
      /** The import that saw it last, how often that one did, and the most that any did. */
      batch: string;
      in_batch: number;
      kept: number;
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

export const reviewsMigrations: Migration[] = [reviews, writers];
