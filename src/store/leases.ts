import { ConflictError, messageOf } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Store, Tx } from "./types.js";

/** How long a dead process's work stays claimed. */
export const LEASE_MS = 20_000;
export const RENEW_MS = LEASE_MS / 4;

export interface Lease {
  readonly name: string;
  readonly holder: string;
}

export class LeaseLostError extends ConflictError {
  constructor() {
    super("lease_lost", "Another process has taken over this work.", { retryable: true });
  }
}

export interface Leases {
  /** `undefined` while someone else holds it. */
  acquire(tx: Tx, name: string, ms?: number): Promise<Lease | undefined>;
  /** False if it has passed to someone else. */
  renew(tx: Tx, lease: Lease): Promise<boolean>;
  /** For the transaction that commits the work: throws `LeaseLostError` if it is no longer ours. */
  verify(tx: Tx, lease: Lease): Promise<void>;
  release(tx: Tx, lease: Lease): Promise<void>;
  /** Renews in the background until `stop`. The signal is aborted if the lease is lost. */
  keepAlive(lease: Lease): { signal: AbortSignal; stop(): void };
}

/** A lease that has expired is still its holder's until someone else acquires it. */
export function createLeases({ store, runtime }: { store: Store; runtime: Runtime }): Leases {
  async function renew(tx: Tx, { name, holder }: Lease): Promise<boolean> {
    const { numUpdatedRows } = await tx
      .updateTable("leases")
      .set({ expires_at: runtime.now() + LEASE_MS })
      .where((eb) => eb.and({ name, holder }))
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  return {
    renew,
    async acquire(tx, name, ms = LEASE_MS) {
      const now = runtime.now();
      const claim = { holder: runtime.id("lease"), expires_at: now + ms };
      return tx
        .insertInto("leases")
        .values({ name, ...claim })
        .onConflict((conflict) =>
          conflict.column("name").doUpdateSet(claim).where("leases.expires_at", "<=", now),
        )
        .returning(["name", "holder"])
        .executeTakeFirst();
    },
    async verify(tx, { name, holder }) {
      const ours = tx
        .selectFrom("leases")
        .select("name")
        .where((eb) => eb.and({ name, holder }));
      if (!(await ours.executeTakeFirst())) throw new LeaseLostError();
    },
    async release(tx, { name, holder }) {
      await tx
        .deleteFrom("leases")
        .where((eb) => eb.and({ name, holder }))
        .execute();
    },
    keepAlive(lease) {
      const lost = new AbortController();
      const timer = setInterval(async () => {
        try {
          if (await store.write((tx) => renew(tx, lease))) return;
          clearInterval(timer);
          lost.abort(new LeaseLostError());
        } catch (error) {
          runtime.log.warn({ lease: lease.name, error: messageOf(error) }, "lease not renewed");
        }
      }, RENEW_MS).unref();
      return { signal: lost.signal, stop: () => clearInterval(timer) };
    },
  };
}
