import type { ExpressionBuilder } from "kysely";
import type { Customer, Db, Tables, Tx } from "../store/index.js";
import { type CallBody, openBody, PAGE_SIZE, type RunsDeps, sealBody } from "./records.js";
import type { EffectStatus, RecordFilter } from "./types.js";

export type EffectRow = Tables["effects"];

/** Reads and writes the ledger's rows. A call whose process has died reads as `unknown`. */
export function effectTable({ runtime }: RunsDeps) {
  const select = (db: Db) => db.selectFrom("effects").selectAll().orderBy("id");
  const asItStands = (row: EffectRow): EffectRow =>
    row.status === "running" && row.alive_until <= runtime.now()
      ? { ...row, status: "unknown" }
      : row;

  function hasStatus(eb: ExpressionBuilder<Tables, "effects">, status: EffectStatus) {
    const died = eb("status", "=", "running").and("alive_until", "<=", runtime.now());
    if (status === "unknown") return eb.or([eb("status", "=", status), died]);
    return eb("status", "=", status).and(eb.not(died));
  }

  return {
    async find(
      db: Db,
      where: Partial<Pick<EffectRow, "id" | "run" | "name" | "digest" | "recovered">>,
    ) {
      return (
        await select(db)
          .where((eb) => eb.and(where))
          .execute()
      ).map(asItStands);
    },

    async page(db: Db, { status, run, after = "", limit = PAGE_SIZE }: RecordFilter<EffectStatus>) {
      const all = select(db)
        .where((eb) => eb.and({ run }))
        .where("id", ">", after)
        .limit(limit);
      const matching = status ? all.where((eb) => hasStatus(eb, status)) : all;
      return (await matching.execute()).map(asItStands);
    },

    async change(tx: Tx, row: EffectRow, change: Partial<EffectRow>): Promise<EffectRow> {
      await tx.updateTable("effects").set(change).where("id", "=", row.id).execute();
      return { ...row, ...change };
    },
  };
}

export function amendBody(
  owner: Customer | undefined,
  row: EffectRow,
  change: Partial<CallBody>,
): Uint8Array {
  return sealBody(owner, { ...openBody<CallBody>(owner, row), ...change });
}
