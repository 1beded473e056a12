import type { ExpressionBuilder } from "kysely";
import { quantize } from "../search/index.js";
import type { Customer, Db, Tables } from "../store/index.js";
import type { Context } from "./context.js";
import { wordsOf } from "./storage/entries.js";
import { overwrite, rowsOf, unseal } from "./storage/rows.js";

const AT_ONCE = 64;

/** Two ranges, because neither database uses an index for "differs from". */
function madeByAnother(model: string) {
  return (where: ExpressionBuilder<Tables, "memories">) =>
    where.or([where("model", "<", model), where("model", ">", model)]);
}

export async function customersToEmbed(db: Db, model: string, limit: number): Promise<string[]> {
  const waiting = db.selectFrom("memories").select("customer_id").where(madeByAnother(model));
  return (await waiting.distinct().limit(limit).execute()).map((row) => row.customer_id);
}

export async function waitsForVectors(db: Db, customer: Customer, model: string): Promise<boolean> {
  const waiting = rowsOf(db, customer).select("revision").where(madeByAnother(model));
  return (await waiting.limit(1).executeTakeFirst()) !== undefined;
}

/** Gives a vector to each of a customer's entries that has none, or one from another model. */
export async function embedMissing(
  { store, models }: Context,
  customer: Customer,
  { signal, onDone }: { signal?: AbortSignal; onDone?: (count: number) => void },
): Promise<void> {
  let after = 0;
  for (
    let embedder = models.embedder();
    embedder && !signal?.aborted;
    embedder = models.embedder()
  ) {
    const rows = await rowsOf(store.db, customer)
      .select(["revision", "sealed", "model"])
      .where("revision", ">", after)
      .where(madeByAnother(embedder.id))
      .orderBy("revision")
      .limit(AT_ONCE)
      .execute();
    const waiting = rows.flatMap((row) => {
      const stored = unseal(customer, row);
      return stored ? { entry: stored.entry, revision: row.revision } : [];
    });
    if (waiting.length === 0) return;
    after = waiting.at(-1)?.revision ?? after;

    const model = embedder.id;
    const vectors = await embedder.embed(
      waiting.map(({ entry }) => wordsOf(entry)),
      "bulk",
    );
    await store.write(async (tx) => {
      // A row that was forgotten or rewritten meanwhile no longer has its revision.
      const same = await rowsOf(tx, customer)
        .select("revision")
        .where(
          "revision",
          "in",
          waiting.map(({ revision }) => revision),
        )
        .execute();
      const embedded = waiting.flatMap(({ entry, revision }, index) => {
        const values = vectors[index];
        const isSame = same.some((row) => row.revision === revision);
        return values && isSame ? { entry, vector: { model, bytes: quantize(values) } } : [];
      });
      await overwrite(tx, customer, embedded);
    });
    onDone?.(waiting.length);
  }
}
