import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Migration, required } from "../src/store/index.js";
import type { TestStore } from "./store.js";

/** A small feature for the store's own tests: a customer's sealed notes. */
export const notesMigration: Migration = {
  name: "notes/001-notes",
  async up({ schema }, { serialKey, customerId, text, bytes }) {
    await schema
      .createTable("notes")
      .addColumn("id", serialKey)
      .$call(customerId)
      .addColumn("message_id", text, required)
      .addColumn("body", bytes, required)
      .execute();
  },
};

export function notesIn({ store, customers }: TestStore) {
  const read = async (customer) => {
    const theirs = store.db.selectFrom("notes").where("customer_id", "=", customer.id);
    const rows = await theirs.select("body").orderBy("id").execute();
    return rows.map(({ body }) => customer.openJson(body));
  };
  customers.register({
    name: "notes",
    export: read,
    async forget(tx, { id }, messageIds) {
      await tx
        .deleteFrom("notes")
        .where("customer_id", "=", id)
        .where("message_id", "in", messageIds)
        .execute();
    },
  });
  return {
    async add(externalId: string, text: string, message_id = "m1") {
      const customer = await customers.ensure(externalId);
      const row = { customer_id: customer.id, message_id, body: customer.sealJson(text) };
      await store.write((tx) => tx.insertInto("notes").values(row).execute());
      return customer;
    },
    async of(externalId: string) {
      const customer = await customers.find(externalId);
      return customer && read(customer);
    },
  };
}

/** Every byte of the files directly in a folder. */
export function bytesIn(folder: string): Buffer {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Buffer.concat(files.map(({ name }) => readFileSync(join(folder, name))));
}
