import { ServiceError } from "../../errors.js";
import { ROOT_SLOT, type Unlocked, type WorkspaceKey } from "../customers/workspace-key.js";
import type { Db, Tx } from "../types.js";

const PAGE = 500;

/** Every key that a customer owns, unwrapped. Throws at one that this workspace key cannot open. */
async function* customerKeys(db: Db, key: WorkspaceKey) {
  let after = ROOT_SLOT;
  while (true) {
    const rows = await db
      .selectFrom("customer_keys")
      .innerJoin("key_owners", "key_owners.slot", "customer_keys.slot")
      .select(["customer_keys.slot", "wrapped"])
      .where("key_owners.slot", ">", after)
      .orderBy("key_owners.slot")
      .limit(PAGE)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(({ slot, wrapped }) => {
      const secret = key.unwrap(slot, wrapped);
      if (!secret) throw new ServiceError("unreadable_record", "A customer's key is damaged.");
      return { slot, secret };
    });
    after = last.slot;
  }
}

/** Returns how many keys there are. */
export async function checkKeys(db: Db, key: WorkspaceKey): Promise<number> {
  let count = 0;
  for await (const page of customerKeys(db, key)) count += page.length;
  return count;
}

/** Overwrites each wrapped key where it lies. Returns how many customers' keys there were. */
export async function rewrapKeys(tx: Tx, from: Unlocked, to: WorkspaceKey): Promise<number> {
  let count = 0;
  for await (const page of customerKeys(tx, from.key)) {
    await tx
      .insertInto("customer_keys")
      .values(page.map(({ slot, secret }) => ({ slot, wrapped: to.wrap(slot, secret) })))
      .onConflict((conflict) =>
        conflict.column("slot").doUpdateSet((eb) => ({ wrapped: eb.ref("excluded.wrapped") })),
      )
      .execute();
    count += page.length;
  }
  await tx
    .updateTable("workspace_secret")
    .set({ wrapped: to.wrap(ROOT_SLOT, from.root) })
    .execute();
  return count;
}
