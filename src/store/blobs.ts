import { TooLargeError } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Customer, Customers, Store, Tx } from "./types.js";

const MAX_MEGABYTES = 64;

export interface StoredBlob {
  id: string;
  mediaType: string;
  bytes: Uint8Array;
  /** Whose it is. A door checks this before it serves the bytes. */
  customerId: string | null;
  createdAt: number;
}

export interface Blobs {
  /** Returns its id. With a customer it is sealed, exported and erased with the rest of theirs. */
  put(tx: Tx, blob: { bytes: Uint8Array; mediaType: string; customer?: Customer }): Promise<string>;
  get(id: string): Promise<StoredBlob | undefined>;
  /** Seals a file that was nobody's. */
  giveTo(tx: Tx, id: string, customer: Customer): Promise<void>;
  delete(tx: Tx, id: string): Promise<void>;
}

/** Generated files live in the database, so every node serves them and every backup has them. */
export function createBlobs(deps: { store: Store; customers: Customers; runtime: Runtime }): Blobs {
  const { store, customers, runtime } = deps;

  customers.register({
    name: "files",
    async export(customer) {
      const theirs = store.db.selectFrom("blobs").where("customer_id", "=", customer.id);
      return (await theirs.selectAll().orderBy("id").execute()).map((row) => ({
        id: row.id,
        mediaType: row.media_type,
        createdAt: row.created_at,
        base64: Buffer.from(customer.open(row.content)).toString("base64"),
      }));
    },
  });

  return {
    async put(tx, { bytes, mediaType, customer }) {
      if (bytes.length > MAX_MEGABYTES * 2 ** 20) {
        throw new TooLargeError("file_too_large", `A stored file is at most ${MAX_MEGABYTES} MB.`);
      }
      const row = {
        id: runtime.id("file"),
        customer_id: customer?.id ?? null,
        media_type: mediaType,
        size: bytes.length,
        content: customer ? customer.seal(bytes) : bytes,
        created_at: runtime.now(),
      };
      await tx.insertInto("blobs").values(row).execute();
      return row.id;
    },
    async get(id) {
      const query = store.db.selectFrom("blobs").selectAll().where("id", "=", id);
      const row = await query.executeTakeFirst();
      if (!row) return undefined;
      const owner = row.customer_id ? await customers.require(row.customer_id) : undefined;
      return {
        id,
        mediaType: row.media_type,
        bytes: owner ? owner.open(row.content) : row.content,
        customerId: row.customer_id,
        createdAt: row.created_at,
      };
    },
    async giveTo(tx, id, customer) {
      const unowned = tx.selectFrom("blobs").where("id", "=", id).where("customer_id", "is", null);
      const row = await unowned.select("content").executeTakeFirst();
      if (!row) return;
      const change = { customer_id: customer.id, content: customer.seal(row.content) };
      await tx.updateTable("blobs").set(change).where("id", "=", id).execute();
    },
    async delete(tx, id) {
      await tx.deleteFrom("blobs").where("id", "=", id).execute();
    },
  };
}
