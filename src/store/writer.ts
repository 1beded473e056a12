import { AsyncResource } from "node:async_hooks";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Connection, type Engine, queryBuilder, type Session } from "./engines/engine.js";
import type { Db, Tx } from "./types.js";

/** A group stops taking writes after this long, so that requests and other processes get a turn. */
const GROUP_MS = 15;
const STALL_MS = 20_000;

interface Write {
  work(tx: Tx): Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
  topics: string[];
  outcome?: PromiseSettledResult<unknown>;
}

/**
 * Group commit: the writes that are waiting share one transaction and one sync of the disk. Each
 * runs alone inside a savepoint, so one that fails takes no other with it.
 */
export class Writer {
  private readonly waiting: Write[] = [];
  private readonly open = new WeakMap<Tx, Write>();
  private working?: Promise<void>;

  constructor(
    private readonly engine: Engine,
    private readonly onCommit: (topics: string[]) => void,
  ) {}

  write<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    // Without this, the work would run in the async context of whoever wrote first.
    const caller = new AsyncResource("write");
    const inContext = (tx: Tx): Promise<T> => caller.runInAsyncScope(work, undefined, tx);
    return new Promise((resolve, reject) => {
      this.waiting.push({ work: inContext, resolve, reject, topics: [] });
      this.working ??= this.workThroughQueue();
    });
  }

  signal(tx: Tx, topic: string): void {
    const write = this.open.get(tx);
    if (!write) throw new Error("A signal needs the open transaction of `store.write`.");
    write.topics.push(topic);
  }

  async idle(): Promise<void> {
    await this.working;
  }

  private async workThroughQueue(): Promise<void> {
    while (this.waiting.length > 0) {
      await nextTurn();
      try {
        await this.commitGroup(await this.engine.beginWrite());
      } catch (error) {
        for (const write of this.waiting.splice(0)) write.reject(error);
      }
    }
    this.working = undefined;
  }

  private async commitGroup(session: Session): Promise<void> {
    const group: Write[] = [];
    const deadline = performance.now() + GROUP_MS;
    let topics: string[];
    try {
      await session.exec("savepoint write");
      do {
        const write = this.waiting.shift() as Write;
        group.push(write);
        await this.runInSavepoint(session, write);
      } while (this.waiting.length > 0 && performance.now() < deadline);
      topics = [...new Set(group.flatMap((write) => write.topics))];
      if (topics.length > 0) await this.engine.publish(session, topics);
      await session.commit();
    } catch (error) {
      for (const { outcome, reject } of group) {
        reject(outcome?.status === "rejected" ? outcome.reason : error);
      }
      return;
    } finally {
      await session.end();
    }
    for (const { outcome, resolve, reject } of group) {
      if (outcome?.status === "fulfilled") resolve(outcome.value);
      else reject(outcome?.reason);
    }
    this.onCommit(topics);
  }

  private async runInSavepoint(session: Session, write: Write): Promise<void> {
    const { db, stalled, close } = confine(this.engine, session);
    const work = (tx: Tx): Promise<unknown> => {
      this.open.set(tx, write);
      return write.work(tx);
    };
    try {
      const value = await Promise.race([db.transaction().execute(work), stalled]).finally(close);
      await session.exec("release write; savepoint write");
      write.outcome = { status: "fulfilled", value };
    } catch (reason) {
      write.outcome = { status: "rejected", reason };
      write.topics = [];
      await session.exec("rollback to write");
    }
  }
}

/** Lends the session to one write, which can neither outlive its turn nor hold it for ever. */
function confine(
  engine: Engine,
  session: Session,
): { db: Db; stalled: Promise<never>; close(): void } {
  let closed = false;
  let running = 0;
  let timer: NodeJS.Timeout;
  const stalled = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      if (running > 0) return;
      reject(new Error("A write waited on something other than its own transaction."));
    }, STALL_MS);
  });
  const connection = new Connection(async (sql, parameters) => {
    if (closed) throw new Error("This transaction has ended.");
    running++;
    try {
      return await session.query(sql, parameters);
    } finally {
      running--;
      if (!closed) timer.refresh();
    }
  });
  const close = (): void => {
    closed = true;
    clearTimeout(timer);
  };
  return { db: queryBuilder(engine.dialect, () => connection), stalled, close };
}
