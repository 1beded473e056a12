import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { reportOf } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Store } from "../store/types.js";

const SHARE_EVERY_MS = 1000;
const ROWS_A_STATEMENT = 500;

/** What one subject has used in the present window, on every process. */
export class Counter {
  /** What the database held when it was last read, and what this process has saved since. */
  shared = 0;
  unsaved = 0;
  readAt = -Infinity;
  reading: Promise<void> | undefined;

  constructor(
    readonly name: string,
    readonly endsAt: number,
  ) {}

  get amount(): number {
    return this.shared + this.unsaved;
  }
}

/**
 * Counts in fixed windows. Processes share their counts once a second, so no request waits for a
 * write, and several nodes together can overshoot a limit by a second's worth.
 */
export class Counters {
  readonly #store: Store;
  readonly #runtime: Runtime;
  readonly #secret: Uint8Array;
  readonly #known = new LRUCache<string, Counter>({ max: 100_000 });
  readonly #changed = new Set<Counter>();
  #saving: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(store: Store, runtime: Runtime, secret: Uint8Array) {
    this.#store = store;
    this.#runtime = runtime;
    this.#secret = secret;
  }

  async open(subject: string, windowMs: number): Promise<Counter> {
    const now = this.#runtime.now();
    const endsAt = now - (now % windowMs) + windowMs;
    const key = `${endsAt} ${subject}`;
    const counter = this.#known.get(key) ?? new Counter(this.#blind(key), endsAt);
    this.#known.set(key, counter);
    if (now - counter.readAt >= SHARE_EVERY_MS) {
      counter.readAt = now;
      counter.reading = this.#read(counter);
    }
    await counter.reading;
    return counter;
  }

  add(counter: Counter, amount: number): void {
    counter.unsaved += amount;
    this.#changed.add(counter);
    this.#timer ??= setTimeout(() => this.save(), SHARE_EVERY_MS).unref();
  }

  /** Never rejects. While the database is away, each process goes on by its own count. */
  save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#saving = this.#saving.then(() => this.#write()).catch((error) => this.#warn(error));
    return this.#saving;
  }

  /** The table must not be a list of who came from which address. */
  #blind(key: string): string {
    return createHmac("sha256", this.#secret).update(key).digest("base64url");
  }

  async #read(counter: Counter): Promise<void> {
    const row = await this.#store.db
      .selectFrom("counters")
      .select("amount")
      .where("name", "=", counter.name)
      .executeTakeFirst()
      .catch((error) => this.#warn(error));
    counter.shared = Math.max(row?.amount ?? 0, counter.shared);
  }

  async #write(): Promise<void> {
    const changed = [...this.#changed];
    this.#changed.clear();
    while (changed.length > 0) {
      const batch = changed.splice(0, ROWS_A_STATEMENT).map((counter) => {
        const row = { name: counter.name, amount: counter.unsaved, expires_at: counter.endsAt };
        return { counter, row, expected: counter.amount };
      });
      await this.#store.write((tx) =>
        tx
          .insertInto("counters")
          .values(batch.map(({ row }) => row))
          .onConflict((conflict) =>
            conflict.column("name").doUpdateSet((eb) => ({
              amount: eb("counters.amount", "+", eb.ref("excluded.amount")),
            })),
          )
          .execute(),
      );
      for (const { counter, row, expected } of batch) {
        counter.unsaved -= row.amount;
        counter.shared = Math.max(counter.shared, expected);
      }
    }
  }

  #warn(error: unknown): undefined {
    this.#runtime.log.warn({ code: reportOf(error).code }, "limits not shared");
  }
}
