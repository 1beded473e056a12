// A review is matched to a customer at import. This finds those whose writer became known later.
import type { Blobs, Change, Customer, Customers, Db, Tx } from "../store/index.js";
import { fold } from "../text/index.js";
import { hashOf, oldFingerprintOf } from "./importing/identity.js";
import type { Written } from "./reading/rows.js";
import { columnsOf, opened } from "./records.js";
import type { ReviewRow } from "./tables.js";
import { dropNamesFrom } from "./themes/stored.js";

declare module "../store/replay-log.js" {
  interface Changes {
    /** A backup may hold these with no owner, so that erasing the customer again would miss them. */
    "reviews.erased": { ids: string[] };
  }
}

type Writer = Pick<Written, "customer" | "email">;

/** Keyed hashes of the row's customer id and address. Empty where it has none. */
export function writerHashes({ customer, email }: Writer, customers: Customers) {
  return {
    customer_hash: customer ? hashOf(customers, ["customer", customer]) : "",
    email_hash: email ? hashOf(customers, ["email", fold(email).trim()]) : "",
  };
}

/** By the same rule as at import: never by name, nor by an address that two customers share. */
export async function unownedReviewsBy(
  db: Db,
  customers: Customers,
  customer: Customer,
): Promise<ReviewRow[]> {
  const { externalId } = customer;
  const { email } = await customers.profile(customer);
  const isTheirsAlone = email && (await customers.findBy("email", email)).length === 1;
  const addresses = isTheirsAlone ? [externalId, email] : [externalId];
  const hashes = addresses.map((email) => writerHashes({ customer: externalId, email }, customers));
  const unowned = db.selectFrom("reviews").selectAll().where("customer_id", "is", null);
  const byHash = await unowned.where((eb) => eb.or(hashes.map((each) => eb.or(each)))).execute();

  // Release 0.1.0 kept no such hashes, but the id and the address went into its fingerprint.
  const writers = [null, ...addresses].flatMap((email) => [
    { customer: externalId, email },
    ...(email ? [{ customer: null, email }] : []),
  ]);
  const older = (await unowned.where("customer_hash", "is", null).execute()).filter((row) => {
    const { given = null, ...rest } = opened(row, undefined).review;
    const review = { ...rest, given };
    return writers.some(
      (writer) => oldFingerprintOf({ ...review, ...writer }, customers) === row.fingerprint,
    );
  });
  return [...byHash, ...older];
}

/** Seals the review and its picture with the customer's key, as an import would have. */
export async function adopt(tx: Tx, blobs: Blobs, row: ReviewRow, owner: Customer): Promise<void> {
  const { review } = opened(row, undefined);
  const { content } = columnsOf({ review, owner });
  const change = { content, customer_id: owner.id };
  await tx.updateTable("reviews").set(change).where("id", "=", row.id).execute();
  if (review.picture) await blobs.giveTo(tx, review.picture.id, owner);
}

export async function replayReviews(tx: Tx, blobs: Blobs, changes: Change[]): Promise<void> {
  for (const id of changes.flatMap((change) =>
    change.kind === "reviews.erased" ? change.ids : [],
  )) {
    await dropNamesFrom(tx, id);
    const unowned = tx.deleteFrom("reviews").where("id", "=", id).where("customer_id", "is", null);
    const row = await unowned.returningAll().executeTakeFirst();
    const picture = row && opened(row, undefined).review.picture;
    if (picture) await blobs.delete(tx, picture.id);
  }
}
