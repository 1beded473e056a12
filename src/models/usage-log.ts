import { sql } from "kysely";
import { reportOf } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { CustomerHooks, Store, Tables, Tx } from "../store/types.js";
import type { Usage } from "./types.js";
import type { UsageRecord } from "./usage.js";

const FLUSH_MS = 1000;
const ROWS_A_WRITE = 500;
/** What is kept in memory while the database refuses writes. */
const MOST_WAITING = 50_000;

export interface UsageFilter {
  since?: number;
  /** Exclusive. */
  until?: number;
  customerId?: string;
}

export interface UsageTotals extends Required<Usage> {
  requests: number;
  failures: number;
  ms: number;
}

type Row = Tables["model_usage"];

/** Records are written in batches, so that no reply waits for one. A crash loses the last second. */
export class UsageLog {
  readonly #store: Store;
  readonly #runtime: Runtime;
  readonly #waiting: Row[] = [];
  #writing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  readonly hooks: CustomerHooks = {
    name: "modelUsage",
    export: (customer) => this.#grouped(sql.ref("purpose"), { customerId: customer.id }),
    erase: (tx, customer) => this.#reassign(tx, customer.id, null),
    merge: (tx, from, into) => this.#reassign(tx, from.id, into.id),
  };

  constructor({ store, runtime }: { store: Store; runtime: Runtime }) {
    this.#store = store;
    this.#runtime = runtime;
  }

  record({ customerId, inputTokens, cachedTokens = 0, outputTokens, ...rest }: UsageRecord): void {
    if (this.#waiting.length >= MOST_WAITING) return;
    this.#waiting.push({
      ...rest,
      id: this.#runtime.id("use"),
      spender: customerId,
      input_tokens: inputTokens,
      cached_tokens: cachedTokens,
      output_tokens: outputTokens,
    });
    this.#timer ??= setTimeout(() => this.flush(), FLUSH_MS).unref();
  }

  /** Never rejects: rows that could not be written wait for the next flush. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing = this.#writing
      .then(() => this.#writeWaiting())
      .catch((error) => this.#runtime.log.warn({ code: reportOf(error).code }, "usage not saved"));
    return this.#writing;
  }

  /** Includes this process's latest calls, so it must not be awaited inside `store.write`. */
  async totals(filter: UsageFilter = {}): Promise<UsageTotals> {
    await this.flush();
    return numbers(await this.#sums(filter).executeTakeFirstOrThrow());
  }

  async totalsBy(
    column: "model" | "purpose",
    filter: UsageFilter = {},
  ): Promise<(UsageTotals & { key: string })[]> {
    await this.flush();
    return this.#grouped(sql.ref(column), filter);
  }

  /** Periods are counted from `since`, which a caller sets to a local midnight to get days. */
  async totalsOverTime(
    periodMs: number,
    filter: UsageFilter & { since: number },
  ): Promise<(UsageTotals & { start: number })[]> {
    await this.flush();
    const [since, period] = [sql.lit(Math.round(filter.since)), sql.lit(Math.round(periodMs))];
    const periods = await this.#grouped(sql`"at" - ("at" - ${since}) % ${period}`, filter);
    return periods.map(({ key, ...totals }) => ({ start: Number(key), ...totals }));
  }

  async #grouped(
    key: ReturnType<typeof sql>,
    filter: UsageFilter,
  ): Promise<(UsageTotals & { key: string })[]> {
    const rows = await this.#sums(filter)
      .select(key.as("key"))
      .groupBy("key")
      .orderBy("key")
      .execute();
    return rows.map((row) => ({ key: String(row.key), ...numbers(row) }));
  }

  #sums({ since, until, customerId }: UsageFilter) {
    let query = this.#store.db
      .selectFrom("model_usage")
      .select(({ fn }) => [
        fn.countAll().as("requests"),
        fn.count("failure").filterWhere("failure", "!=", "cancelled").as("failures"),
        fn.sum("input_tokens").as("inputTokens"),
        fn.sum("cached_tokens").as("cachedTokens"),
        fn.sum("output_tokens").as("outputTokens"),
        fn.sum("cost").as("cost"),
        fn.sum("ms").as("ms"),
      ]);
    if (since !== undefined) query = query.where("at", ">=", since);
    if (until !== undefined) query = query.where("at", "<", until);
    if (customerId !== undefined) query = query.where("spender", "=", customerId);
    return query;
  }

  async #writeWaiting(): Promise<void> {
    // Only what waits now: under load, new records would keep this from ever ending.
    for (let left = this.#waiting.length; left > 0; left -= ROWS_A_WRITE) {
      const rows = this.#waiting.slice(0, ROWS_A_WRITE);
      if (rows.length === 0) return;
      await this.#store.write((tx) => insert(tx, rows));
      this.#waiting.splice(0, rows.length);
    }
  }

  async #reassign(tx: Tx, from: string, spender: string | null): Promise<void> {
    for (const row of this.#waiting) {
      if (row.spender === from) row.spender = spender;
    }
    await tx.updateTable("model_usage").set({ spender }).where("spender", "=", from).execute();
  }
}

/** A customer who was erased while their call ran is not named. */
async function insert(tx: Tx, rows: Row[]): Promise<void> {
  const values = rows.map((row) => ({
    ...row,
    spender: row.spender && tx.selectFrom("customers").select("id").where("id", "=", row.spender),
  }));
  await tx
    .insertInto("model_usage")
    .values(values)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** PostgreSQL sends sums as text, and both databases send `null` for the sum of no rows. */
function numbers(row: Record<keyof UsageTotals, unknown>): UsageTotals {
  return {
    requests: Number(row.requests),
    failures: Number(row.failures),
    inputTokens: Number(row.inputTokens),
    cachedTokens: Number(row.cachedTokens),
    outputTokens: Number(row.outputTokens),
    cost: Number(row.cost),
    ms: Number(row.ms),
  };
}
