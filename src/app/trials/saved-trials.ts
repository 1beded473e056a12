// A trial is stored as the image of its stage's database, so any server can carry it on.

import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { DAY_MS } from "../../durations.js";
import { ConflictError, NotFoundError, TooLargeError } from "../../errors.js";
import type { Runtime } from "../../runtime.js";
import {
  type Customer,
  type Customers,
  type Migration,
  primaryKey,
  required,
  type Store,
  type Tx,
} from "../../store/index.js";

const KEPT_MS = DAY_MS;
const MOST_MEGABYTES = 30;

export interface Trial {
  id: string;
  /** The person or key that began it. Nobody else reaches it. */
  owner: string;
  settings: "draft" | "live";
  agent: string;
}

export interface SavedTrial extends Trial, Snapshot {
  revision: number;
}

declare module "../../store/types.js" {
  interface Tables {
    /** `customer_id` is the real customer whom the tester plays, and whose orders it may hold. */
    trials: Omit<SavedTrial, "played"> & { customer_id: string | null; used_at: number };
  }
}

export const trialsMigrations: Migration[] = [
  {
    name: "trials/001-trials",
    async up({ schema }, { text, integer, bytes, optionalCustomerId }) {
      await schema
        .createTable("trials")
        .addColumn("id", text, primaryKey)
        .$call(optionalCustomerId)
        .addColumn("owner", text, required)
        .addColumn("settings", text, required)
        .addColumn("agent", text, required)
        .addColumn("revision", integer, required)
        .addColumn("used_at", integer, required)
        .addColumn("image", bytes, required)
        .execute();
    },
  },
];

type Dependencies = { store: Store; customers: Customers; runtime: Runtime };

/** What a stage leaves behind. The words in it are sealed already, with a key of the stage's. */
export interface Snapshot {
  image: Uint8Array;
  played: Customer | undefined;
}

export class SavedTrials {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  async add(trial: Trial, snapshot: Snapshot): Promise<void> {
    const { store, runtime } = this.#deps;
    const row = { ...trial, ...(await packed(snapshot)), revision: 0, used_at: runtime.now() };
    await store.write((tx) => tx.insertInto("trials").values(row).execute());
  }

  async find(id: string): Promise<SavedTrial | undefined> {
    const { store, customers } = this.#deps;
    const query = store.db.selectFrom("trials").selectAll().where("id", "=", id);
    const row = await query.executeTakeFirst();
    if (!row) return undefined;
    const played = row.customer_id ? await customers.require(row.customer_id) : undefined;
    return { ...row, played, image: await promisify(gunzip)(played?.open(row.image) ?? row.image) };
  }

  async get(id: string, owner: string): Promise<SavedTrial> {
    const trial = await this.find(id);
    if (trial?.owner === owner) return trial;
    throw new NotFoundError("unknown_trial", `There is no trial "${id}", or no longer.`);
  }

  /** Of two changes at once, the second is refused. `alongside` runs in the same commit. */
  async change(
    trial: SavedTrial,
    snapshot: Snapshot,
    alongside: (tx: Tx) => Promise<void>,
  ): Promise<void> {
    const { store, runtime } = this.#deps;
    const change = {
      ...(await packed(snapshot)),
      revision: trial.revision + 1,
      used_at: runtime.now(),
    };
    await store.write(async (tx) => {
      const { numUpdatedRows } = await unchanged(tx, trial).set(change).executeTakeFirst();
      if (numUpdatedRows > 0n) return alongside(tx);
      throw new ConflictError("trial_changed", "The trial was changed or removed meanwhile.", {
        fix: "Send one message at a time.",
      });
    });
  }

  /** For background work. It keeps the revision, so a change that is under way wins over it. */
  async refresh(trial: SavedTrial, snapshot: Snapshot): Promise<void> {
    const change = await packed(snapshot);
    await this.#deps.store.write((tx) => unchanged(tx, trial).set(change).execute());
  }

  async idsPlaying({ id }: Customer): Promise<string[]> {
    const theirs = this.#deps.store.db.selectFrom("trials").where("customer_id", "=", id);
    return (await theirs.select("id").orderBy("id").execute()).map((row) => row.id);
  }

  async removePlaying(tx: Tx, { id }: Customer): Promise<void> {
    await tx.deleteFrom("trials").where("customer_id", "=", id).execute();
  }

  async removeUnused(): Promise<void> {
    const { store, runtime } = this.#deps;
    const oldest = runtime.now() - KEPT_MS;
    await store.write((tx) => tx.deleteFrom("trials").where("used_at", "<", oldest).execute());
  }
}

function unchanged(tx: Tx, { id, revision }: SavedTrial) {
  return tx.updateTable("trials").where((eb) => eb.and({ id, revision }));
}

async function packed({ image, played }: Snapshot) {
  if (image.length > MOST_MEGABYTES * 2 ** 20) {
    throw new TooLargeError("trial_full", `A trial holds at most ${MOST_MEGABYTES} MB.`, {
      fix: "Begin a new one.",
    });
  }
  const zipped = await promisify(gzip)(image, { level: 1 });
  return { customer_id: played?.id ?? null, image: played?.seal(zipped) ?? zipped };
}
