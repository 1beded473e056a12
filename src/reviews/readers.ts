// An approval that names no revision is of the words that its caller last read or wrote.
import type { Db, Store } from "../store/index.js";
import type { Stored } from "./records.js";
import { stillStored } from "./themes/stored.js";

/** Nothing is written for a first draft, which is the only one that anybody can have read. */
export async function noteRead(
  store: Store,
  reader: string | undefined,
  reviews: readonly Stored[],
): Promise<void> {
  const reworded = reviews.filter(({ message, rewordedAt }) => message && rewordedAt !== undefined);
  if (reader === undefined || reworded.length === 0) return;
  await store.write(async (tx) => {
    const stored = await stillStored(
      tx,
      reworded.map(({ id }) => id),
    );
    for (const { id, revision } of reworded.filter(({ id }) => stored.has(id))) {
      await tx
        .insertInto("review_readers")
        .values({ review_id: id, reader, revision })
        .onConflict((conflict) =>
          conflict.columns(["review_id", "reader"]).doUpdateSet({ revision }),
        )
        .execute();
    }
  });
}

export async function hasReadWords(db: Db, reader: string, review: Stored): Promise<boolean> {
  if (review.rewordedAt === undefined) return true;
  const read = await db
    .selectFrom("review_readers")
    .select("revision")
    .where((eb) => eb.and({ review_id: review.id, reader }))
    .executeTakeFirst();
  return read !== undefined && read.revision >= review.rewordedAt;
}
