import { setImmediate as yieldToOthers } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { type Customer, prepared, type Store } from "../../store/index.js";
import { Recollection } from "../search/recollection.js";
import { unseal } from "./rows.js";

/** An entry takes about 1.5 KB once it is decrypted and indexed. */
const MOST_ENTRIES = 150_000;
const ENTRIES_PER_CUSTOMER = 20;
/** Also bounds how long words stay in this process after another one has erased them. */
const IDLE_MS = 30 * 60_000;
/** A page is decrypted and indexed in a few milliseconds, and then other turns get the thread. */
const PAGE = 128;

/** The head and the rows come from one snapshot. */
const selectPage = prepared((db, { id, after }: { id: string; after: number }) =>
  db
    .selectFrom("memory_heads as head")
    .leftJoin("memories as row", (join) =>
      join.on("row.customer_id", "=", id).on("row.revision", ">", after),
    )
    .select(["head.epoch", "row.revision", "row.sealed", "row.model"])
    .where("head.customer_id", "=", id)
    .orderBy("row.revision")
    .limit(PAGE),
);

interface Cached {
  recollection: Recollection;
  epoch: number;
  revision: number;
  /** Readers of one customer take turns, so each sees what was committed before it asked. */
  reading: Promise<unknown>;
}

/** Customers' memories, decrypted and indexed. Each use first reads what has been written since. */
export class RecollectionCache {
  readonly #store: Store;
  readonly #cached = new LRUCache<string, Cached>({
    maxSize: MOST_ENTRIES,
    sizeCalculation: ({ recollection }) =>
      Math.min(ENTRIES_PER_CUSTOMER + recollection.messages.size, MOST_ENTRIES),
    ttl: IDLE_MS,
    ttlAutopurge: true,
  });

  constructor(store: Store) {
    this.#store = store;
  }

  /** `epoch` tells a writer whether anything was removed after this reading. */
  open(customer: Customer): Promise<{ recollection: Recollection; epoch: number }> {
    const cached = this.#cached.get(customer.id) ?? this.#start(customer);
    const reading = cached.reading.then(() => this.#catchUp(customer, cached));
    cached.reading = reading.catch(() => this.drop(customer));
    return reading;
  }

  drop(customer: Customer): void {
    this.#cached.delete(customer.id);
  }

  #start(customer: Customer): Cached {
    const cached = { ...unread(0), reading: Promise.resolve() };
    this.#cached.set(customer.id, cached);
    return cached;
  }

  async #catchUp(customer: Customer, cached: Cached) {
    const before = cached.revision;
    while (await this.#readPage(customer, cached)) await yieldToOthers();
    if (cached.revision !== before && this.#cached.delete(customer.id)) {
      // Set anew, because the cache weighs an entry only when it comes in.
      this.#cached.set(customer.id, cached);
    }
    return { recollection: cached.recollection, epoch: cached.epoch };
  }

  /** Whether there is more to read. */
  async #readPage(customer: Customer, cached: Cached): Promise<boolean> {
    const rows = await selectPage(this.#store.db, { id: customer.id, after: cached.revision });
    const epoch = rows[0]?.epoch;
    if (epoch !== cached.epoch && cached.revision > 0) {
      Object.assign(cached, unread(epoch ?? 0));
      return true;
    }
    cached.epoch = epoch ?? 0;
    for (const row of rows) {
      const stored = unseal(customer, row);
      if (stored) cached.recollection.put(stored);
      cached.revision = row.revision ?? cached.revision;
    }
    return rows.length === PAGE;
  }
}

function unread(epoch: number): Omit<Cached, "reading"> {
  return { recollection: new Recollection(), epoch, revision: 0 };
}
