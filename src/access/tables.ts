import { type Migration, primaryKey, required } from "../store/index.js";
import type { Role, StaffRole } from "./types.js";

declare module "../store/types.js" {
  interface Tables {
    people: {
      id: string;
      name: string;
      email: string | null;
      role: StaffRole;
      password_hash: string | null;
      created_at: number;
    };
    /** Sign-in links and sessions. A `link_session` was opened by a link, not a password. */
    sign_ins: {
      token_hash: string;
      person_id: string;
      kind: "link" | "session" | "link_session";
      expires_at: number;
    };
    api_keys: {
      id: string;
      key_hash: string;
      name: string;
      role: Role;
      hint: string;
      customer_id: string | null;
      created_at: number;
    };
    /** `subject` is a customer's internal id, which names nobody once they are erased. */
    audit: {
      id: string;
      at: number;
      actor_id: string | null;
      actor: string;
      action: string;
      subject: string | null;
    };
    counters: { name: string; amount: number; expires_at: number };
  }
}

export const accessMigrations: Migration[] = [
  {
    name: "access/001-people-keys-audit",
    async up({ schema }, { text, integer, real, optionalCustomerId }) {
      await schema
        .createTable("people")
        .addColumn("id", text, primaryKey)
        .addColumn("name", text, required)
        .addColumn("email", text, (column) => column.unique())
        .addColumn("role", text, required)
        .addColumn("password_hash", text)
        .addColumn("created_at", integer, required)
        .execute();
      await schema
        .createTable("sign_ins")
        .addColumn("token_hash", text, primaryKey)
        .addColumn("person_id", text, (column) =>
          column.notNull().references("people.id").onDelete("cascade"),
        )
        .addColumn("kind", text, required)
        .addColumn("expires_at", integer, required)
        .execute();
      await schema
        .createTable("api_keys")
        .addColumn("id", text, primaryKey)
        .addColumn("key_hash", text, (column) => column.notNull().unique())
        .addColumn("name", text, required)
        .addColumn("role", text, required)
        .addColumn("hint", text, required)
        .$call(optionalCustomerId)
        .addColumn("created_at", integer, required)
        .execute();
      await schema
        .createTable("audit")
        .addColumn("id", text, primaryKey)
        .addColumn("at", integer, required)
        .addColumn("actor_id", text)
        .addColumn("actor", text, required)
        .addColumn("action", text, required)
        .addColumn("subject", text)
        .execute();
      await schema.createIndex("audit_subject").on("audit").columns(["subject", "id"]).execute();
      await schema
        .createTable("counters")
        .addColumn("name", text, primaryKey)
        .addColumn("amount", real, required)
        .addColumn("expires_at", integer, required)
        .execute();
    },
  },
];
