import { type Migration, required } from "../../store/index.js";
import type { HitKind } from "../types.js";

declare module "../../store/types.js" {
  interface Tables {
    /** What a cache compares itself with. */
    memory_heads: {
      customer_id: string;
      /** The highest revision among the customer's rows. */
      revision: number;
      /** Goes up when rows are removed, so that no cache keeps their words. */
      epoch: number;
      /** Of all messages so far. It paces the background work. */
      tokens: number;
    };
    memories: {
      customer_id: string;
      kind: HitKind;
      id: string;
      /** Unique within the customer, and new at each write: a cache reads on from its own. */
      revision: number;
      /** The entry and its vector. Null marks a forgotten message, which may not come back. */
      sealed: Uint8Array | null;
      /** What made the vector: empty while there is none, null if none is wanted. */
      model: string | null;
      expires_at: number | null;
    };
  }
}

export const memoryMigrations: Migration[] = [
  {
    name: "memory/001-memories",
    async up({ schema }, { text, integer, bytes, customerId }) {
      await schema
        .createTable("memory_heads")
        .$call(customerId)
        .addColumn("revision", integer, required)
        .addColumn("epoch", integer, required)
        .addColumn("tokens", integer, required)
        .addPrimaryKeyConstraint("memory_heads_key", ["customer_id"])
        .execute();
      await schema
        .createTable("memories")
        .$call(customerId)
        .addColumn("kind", text, required)
        .addColumn("id", text, required)
        .addColumn("revision", integer, required)
        .addColumn("sealed", bytes)
        .addColumn("model", text)
        .addColumn("expires_at", integer)
        .addPrimaryKeyConstraint("memories_key", ["customer_id", "kind", "id"])
        .execute();
      const index = (name: string) => schema.createIndex(`memories_${name}`).on("memories");
      await index("revision").columns(["customer_id", "revision"]).execute();
      await index("model").columns(["model", "customer_id"]).execute();
      await index("expiry").column("expires_at").where("expires_at", "is not", null).execute();
    },
  },
];
