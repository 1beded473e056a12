import { join } from "node:path";
import { ConflictError, messageOf } from "../errors.js";
import type { Logger } from "../runtime.js";
import { Connection, type Engine, queryBuilder } from "./engines/engine.js";
import { CustomerErasedError, MissingParentError, storeClosed } from "./errors.js";
import type { Db, Store } from "./types.js";
import { Writer } from "./writer.js";

export type Location = { url: string } | { path: string };

export const sqlitePath = (dataDir: string): string => join(dataDir, "rapport.db");

export function locationOf({ dataDir, url }: { dataDir: string; url?: string }): Location {
  return url ? { url } : { path: sqlitePath(dataDir) };
}

export async function withStore<T>(
  location: Location,
  log: Logger,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await connect(location, log);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** A store on the database as it is, with no migration run. */
export async function connect(location: Location, log: Logger): Promise<Store> {
  const engine = await openEngine(location, log);
  return storeOn(engine, log, "url" in location ? location.url : undefined);
}

export function storeOn(engine: Engine, log: Logger, url?: string): Store {
  const db = queryBuilder(engine.dialect, () => new Connection(engine.read), engine.beginRead);
  const listeners = createListeners(log);
  const writer = new Writer(engine, listeners.wake);
  let unsubscribe: (() => Promise<void>) | undefined;
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await Promise.all([unsubscribe?.(), writer.idle()]);
    await engine.close();
  }

  return {
    dialect: engine.dialect,
    url,
    db,
    async write(work) {
      if (closing) throw storeClosed();
      try {
        return await writer.write(work);
      } catch (error) {
        throw error instanceof MissingParentError ? await nameTheCustomer(db, error) : error;
      }
    },
    signal: async (tx, topic) => writer.signal(tx, topic),
    broadcast: (topic, text) => engine.broadcast?.(topic, text),
    async checkHealth() {
      await engine.read("select 1", []);
      await engine.requireRoom?.();
    },
    listen(topic, wake) {
      if (!closing) unsubscribe ??= engine.subscribe(listeners.wake);
      return listeners.add(topic, wake);
    },
    scrub: () => engine.scrub().catch(() => false),
    close: () => (closing ??= close()),
  };
}

async function openEngine(location: Location, log: Logger): Promise<Engine> {
  if ("path" in location) return (await import("./engines/sqlite.js")).openSqlite(location.path);
  return (await import("./engines/postgres.js")).openPostgres(location.url, log);
}

function createListeners(log: Logger) {
  const byTopic = new Map<string, Set<(text?: string) => void>>();
  return {
    add(topic: string, wake: (text?: string) => void): () => void {
      const call = async (text?: string): Promise<void> => wake(text);
      const listener = (text?: string): void => {
        call(text).catch((error) =>
          log.warn({ topic, error: messageOf(error) }, "a listener failed"),
        );
      };
      const listeners = byTopic.get(topic) ?? new Set();
      byTopic.set(topic, listeners.add(listener));
      return () => {
        if (listeners.delete(listener) && listeners.size === 0) byTopic.delete(topic);
      };
    },
    wake(topics: string[] = [...byTopic.keys()], text?: string): void {
      for (const topic of new Set(topics)) {
        for (const listener of [...(byTopic.get(topic) ?? [])]) listener(text);
      }
    },
  };
}

/** Tells a write that came after an erasure or a merge from a plain broken reference. */
async function nameTheCustomer(db: Db, error: MissingParentError): Promise<Error> {
  for (const id of error.customerIds) {
    const merged = db.selectFrom("merged_customers").select("id").where("id", "=", id);
    if (await merged.executeTakeFirst()) {
      return new ConflictError("customer_merged", "This customer was just merged with another.", {
        fix: "Try again.",
        retryable: true,
      });
    }
    const present = db.selectFrom("customers").select("id").where("id", "=", id);
    if (!(await present.executeTakeFirst())) return new CustomerErasedError(id);
  }
  return error;
}
