import { type Migration, primaryKey, required } from "../../store/index.js";
import type { CustomerHooks, Store } from "../../store/types.js";

declare module "../../store/types.js" {
  interface Tables {
    email_codes: {
      id: string;
      customer_id: string;
      /** The message that asked for the code. */
      message_id: string;
      /** Sealed. Null once forgotten. */
      email: Uint8Array | null;
      /** A keyed hash of the address, for the limit on codes. */
      address: string;
      /** A keyed hash. */
      code: string;
      tries: number;
      sent_at: number;
      proved_at: number | null;
      /** The message that gave the right code. */
      proved_by: string | null;
    };
  }
}

export const emailCodesMigration: Migration = {
  name: "conversations/003-email-codes",
  async up({ schema }, { text, integer, bytes, customerId }) {
    await schema
      .createTable("email_codes")
      .addColumn("id", text, primaryKey)
      .$call(customerId)
      .addColumn("message_id", text, required)
      .addColumn("email", bytes)
      .addColumn("address", text, required)
      .addColumn("code", text, required)
      .addColumn("tries", integer, required)
      .addColumn("sent_at", integer, required)
      .addColumn("proved_at", integer)
      .addColumn("proved_by", text)
      .execute();
  },
};

export function emailCodeHooks(store: Store): CustomerHooks {
  return {
    name: "emailCodes",
    async export(customer) {
      const rows = await store.db
        .selectFrom("email_codes")
        .selectAll()
        .where("customer_id", "=", customer.id)
        .execute();
      return rows.map(({ email, sent_at, proved_at }) => ({
        email: email && customer.openJson(email),
        sentAt: sent_at,
        provedAt: proved_at,
      }));
    },
    // The row stays for the day, or forgetting would reset the limits.
    async forget(tx, customer, messageIds) {
      const theirs = tx.selectFrom("email_codes").select(["id", "message_id"]);
      for (const { id, message_id } of await theirs
        .where("customer_id", "=", customer.id)
        .execute()) {
        if (!messageIds.includes(message_id)) continue;
        await tx.updateTable("email_codes").set({ email: null }).where("id", "=", id).execute();
      }
    },
  };
}
