// A limit on a running total is a person's, so neither an erasure nor a new guest's id may reset it.
import { createHmac } from "node:crypto";
import type { Customer, Db, Tx } from "../store/index.js";
import { type CallBody, openBody, ownerOf, type RunsDeps } from "./records.js";
import type { Totals } from "./types.js";

const MAY_HAVE_BEEN_MADE = ["running", "done", "unknown"] as const;

const KEPT =
  "The amounts, tools and dates of calls that count towards a policy's limit are kept under a keyed hash of the customer's id and proved address, until no policy counts them.";

/** A keyed hash, which says only that it is the same person again. */
function personKey({ customers }: RunsDeps, kind: "id" | "email", value: string): string {
  const secret = customers.secret("totals");
  return createHmac("sha256", secret).update(`${kind} ${value}`).digest("base64url");
}

async function personKeysOf(deps: RunsDeps, db: Db, customer: Customer): Promise<string[]> {
  const linked = db.selectFrom("counted_together").where("customer_id", "=", customer.id);
  const rows = await linked.select("person").execute();
  return [personKey(deps, "id", customer.externalId), ...rows.map(({ person }) => person)];
}

export function createTotals(deps: RunsDeps): Totals {
  return {
    async counted(db, { customer, email, action, since, until = Number.MAX_SAFE_INTEGER, except }) {
      const keys = await personKeysOf(deps, db, customer);
      if (email) keys.push(personKey(deps, "email", email));
      const linked = db.selectFrom("counted_together").where("person", "in", keys);
      const others = await linked.select("customer_id").execute();
      const ids = [customer.id, ...others.map(({ customer_id }) => customer_id)];
      const made = await db
        .selectFrom("effects")
        .selectAll()
        .where("customer_id", "in", ids)
        .where("action", "=", action)
        .where("created_at", ">=", since)
        .where("created_at", "<", until)
        .where("status", "in", MAY_HAVE_BEEN_MADE)
        .execute();
      const waiting = await db
        .selectFrom("approvals")
        .selectAll()
        .where("customer_id", "in", ids)
        .where("action", "=", action)
        .where("created_at", ">=", since)
        .where("created_at", "<", until)
        .where("status", "in", ["pending", "approved"])
        .execute();

      const calls = await erasedAmounts(db, keys, action, since, until);
      for (const row of [...made, ...waiting]) {
        if (row.run === except?.run && row.name === except.name) continue;
        const owner = row.customer_id === customer.id ? customer : await ownerOf(deps, row);
        const { args, amounts } = openBody<CallBody>(owner, row);
        calls.push(args ?? amounts);
      }
      return calls;
    },

    async link(tx, customer, email) {
      const row = { customer_id: customer.id, person: personKey(deps, "email", email) };
      const known = tx.selectFrom("counted_together").where((eb) => eb.and(row));
      if (await known.selectAll().executeTakeFirst()) return;
      await tx.insertInto("counted_together").values(row).execute();
    },

    async dropErased(tx, before) {
      await tx.deleteFrom("erased_amounts").where("created_at", "<", before).execute();
    },
  };
}

async function erasedAmounts(db: Db, keys: string[], action: string, since: number, until: number) {
  const abandoned = db.selectFrom("effects").select("id").where("status", "=", "failed");
  const rows = await db
    .selectFrom("erased_amounts")
    .select(["call", "amounts"])
    .distinct()
    .where("person", "in", keys)
    .where("action", "=", action)
    .where("created_at", ">=", since)
    .where("created_at", "<", until)
    .where("call", "not in", abandoned)
    .execute();
  return rows.map(({ amounts }): unknown => JSON.parse(amounts));
}

/** Runs as a customer is erased. Returns sentences for the receipt. */
export async function keepAmounts(deps: RunsDeps, tx: Tx, customer: Customer): Promise<string[]> {
  const keys = await personKeysOf(deps, tx, customer);
  const theirs = tx.selectFrom("effects").selectAll().where("customer_id", "=", customer.id);
  const made = await theirs.where("status", "in", MAY_HAVE_BEEN_MADE).execute();
  const counting = made.flatMap((row) => {
    const { amounts = {} } = openBody<CallBody>(customer, row);
    const { id: call, action, created_at } = row;
    const kept = { call, action, created_at, amounts: JSON.stringify(amounts) };
    return Object.keys(amounts).length > 0 ? [kept] : [];
  });
  for (const call of counting) {
    const rows = keys.map((person) => ({ ...call, person }));
    await tx.insertInto("erased_amounts").values(rows).execute();
  }
  return counting.length > 0 ? [KEPT] : [];
}
