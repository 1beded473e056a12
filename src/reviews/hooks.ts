import type { Blobs, Customer, CustomerHooks, Db, ReplayLog } from "../store/index.js";
import { adopt, unownedReviewsBy } from "./late-owners.js";
import { type Owned, opened, type RecordDeps, save, shown, withoutMessage } from "./records.js";
import { dropNamesFrom } from "./themes/stored.js";

async function reviewsBy(db: Db, customer: Customer): Promise<Owned[]> {
  const theirs = db.selectFrom("reviews").selectAll().where("customer_id", "=", customer.id);
  return (await theirs.orderBy("id").execute()).map((row) => opened(row, customer));
}

export interface HookDeps extends RecordDeps {
  blobs: Blobs;
  replayLog: ReplayLog;
}

export function reviewHooks({ store, blobs, customers, replayLog }: HookDeps): CustomerHooks {
  return {
    name: "reviews",
    async claim(tx, customer) {
      const rows = await unownedReviewsBy(tx, customers, customer);
      for (const row of rows) await adopt(tx, blobs, row, customer);
    },
    // The rows and pictures themselves go with the customer.
    async erase(tx, customer) {
      const ids = (await reviewsBy(tx, customer)).map(({ review }) => review.id);
      for (const id of ids) await dropNamesFrom(tx, id);
      if (ids.length > 0) await replayLog.record(tx, { kind: "reviews.erased", ids });
    },
    export: async (customer) => (await reviewsBy(store.db, customer)).map(shown),
    async forget(tx, owner, messageIds) {
      for (const { review } of await reviewsBy(tx, owner)) {
        if (messageIds.includes(review.id)) {
          if (review.picture) await blobs.delete(tx, review.picture.id);
          await dropNamesFrom(tx, review.id);
          await tx.deleteFrom("reviews").where("id", "=", review.id).execute();
        } else if (review.drawsOn.some((id) => messageIds.includes(id))) {
          const { approvedBy, edited, ...rest } = withoutMessage(review);
          const waiting = { ...rest, status: "waiting" as const };
          await save(tx, { owner, review: waiting });
        }
      }
    },
  };
}
