import { type Db, type Migration, required, type Tx } from "../store/index.js";

/** Counts only, so that they outlast an erasure and tell nothing of anyone. */
export interface ReferralCount {
  agent: string;
  /** YYYY-MM, in UTC. */
  month: string;
  /** Times that the gate met a new crisis. */
  crises: number;
  /** Replies that pointed to a crisis line, those that followed the first included. */
  referrals: number;
}

declare module "../store/types.js" {
  interface Tables {
    referrals: ReferralCount;
  }
}

export const personaMigrations: Migration[] = [
  {
    name: "persona/001-referrals",
    async up({ schema }, { text, integer }) {
      await schema
        .createTable("referrals")
        .addColumn("agent", text, required)
        .addColumn("month", text, required)
        .addColumn("crises", integer, required)
        .addColumn("referrals", integer, required)
        .addPrimaryKeyConstraint("referrals_month", ["agent", "month"])
        .execute();
    },
  },
];

export async function countReferral(
  tx: Tx,
  { agent, at, first }: { agent: string; at: number; first: boolean },
): Promise<void> {
  const month = new Date(at).toISOString().slice(0, 7);
  await tx
    .insertInto("referrals")
    .values({ agent, month, crises: Number(first), referrals: 1 })
    .onConflict((conflict) =>
      conflict.columns(["agent", "month"]).doUpdateSet((eb) => ({
        crises: eb("referrals.crises", "+", Number(first)),
        referrals: eb("referrals.referrals", "+", 1),
      })),
    )
    .execute();
}

export function listReferrals(db: Db): Promise<ReferralCount[]> {
  return db.selectFrom("referrals").selectAll().orderBy("month").orderBy("agent").execute();
}
