import type { Blobs, Customer, CustomerHooks, Db, Store } from "../store/index.js";
import { type Owned, opened, save, shown } from "./records.js";

async function reviewsBy(db: Db, customer: Customer): Promise<Owned[]> {
  const theirs = db.selectFrom("reviews").selectAll().where("customer_id", "=", customer.id);
  return (await theirs.orderBy("id").execute()).map((row) => opened(row, customer));
}

/** Erasure needs no hook: the rows and pictures go with the customer. */
export function reviewHooks({ store, blobs }: { store: Store; blobs: Blobs }): CustomerHooks {
  return {
    name: "reviews",
    export: async (customer) => (await reviewsBy(store.db, customer)).map(shown),
    async forget(tx, owner, messageIds) {
      for (const { review } of await reviewsBy(tx, owner)) {
        if (messageIds.includes(review.id)) {
          if (review.picture) await blobs.delete(tx, review.picture.id);
          await tx.deleteFrom("reviews").where("id", "=", review.id).execute();
        } else if (review.drawsOn.some((id) => messageIds.includes(id))) {
          const { message, approvedBy, ...rest } = review;
          const waiting = { ...rest, drawsOn: [], status: "waiting" as const };
          await save(tx, { owner, review: waiting }, review.status);
        }
      }
    },
  };
}
