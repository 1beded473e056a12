import type { Tx } from "../store/index.js";
import type { HookDeps } from "./hooks.js";
import { load, type Owned } from "./records.js";
import { dropNamesFrom } from "./themes/stored.js";

/** Takes its picture too, and what a known writer's memory drew from it. Call the result after the commit. */
export async function removeWithin(
  tx: Tx,
  { customers, blobs }: HookDeps,
  { review, owner }: Owned,
): Promise<() => Promise<void>> {
  if (owner) return customers.forgetWithin(tx, owner, [review.id]);
  if (review.picture) await blobs.delete(tx, review.picture.id);
  await dropNamesFrom(tx, review.id);
  await tx.deleteFrom("reviews").where("id", "=", review.id).execute();
  return async () => {};
}

/** For good: neither the next export nor a restored backup brings it back. */
export async function deleteReview(deps: HookDeps, id: string): Promise<void> {
  const finish = await deps.store.write(async (tx) => {
    const owned = await load(deps, id, tx);
    await deps.replayLog.record(tx, { kind: "reviews.erased", ids: [id] });
    return removeWithin(tx, deps, owned);
  });
  await finish();
}
