import { NotFoundError } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Db, Store, Tx } from "../store/index.js";
import type { NewEvent, Task, TaskEvent } from "./task.js";

/** Signalled at every change of a task, and every event. */
export const TASKS_TOPIC = "tasks";

export interface TaskFilter {
  status?: Task["status"] | undefined;
  /** Newest first: the id of the last task of the previous page. */
  after?: string | undefined;
  limit?: number;
}

export type Change = (task: Task, tx: Tx) => unknown;

export interface Records {
  add(tx: Tx, task: Task): Promise<void>;
  get(id: string): Promise<Task>;
  list(filter?: TaskFilter): Promise<Task[]>;
  /** Reads, changes and stores the task in one transaction. */
  change(id: string, change: Change): Promise<Task>;
  changeWithin(tx: Tx, id: string, change: Change): Promise<Task>;
  record(tx: Tx, id: string, event: NewEvent, key?: string): Promise<void>;
  events(id: string, after?: number): Promise<TaskEvent[]>;
}

export function createRecords({ store, runtime }: { store: Store; runtime: Runtime }): Records {
  const rowOf = (task: Task) => ({ id: task.id, status: task.status, body: JSON.stringify(task) });

  async function read(db: Db, id: string): Promise<Task> {
    const row = await db.selectFrom("tasks").select("body").where("id", "=", id).executeTakeFirst();
    if (!row) throw new NotFoundError("task_not_found", `There is no task ${id}.`);
    return JSON.parse(row.body);
  }

  async function changeWithin(tx: Tx, id: string, change: Change): Promise<Task> {
    const task = await read(tx, id);
    await change(task, tx);
    await tx.updateTable("tasks").set(rowOf(task)).where("id", "=", id).execute();
    await store.signal(tx, TASKS_TOPIC);
    return task;
  }

  return {
    async add(tx, task) {
      await tx.insertInto("tasks").values(rowOf(task)).execute();
    },
    get: (id) => read(store.db, id),
    async list({ status, after, limit = 50 } = {}) {
      const rows = await store.db
        .selectFrom("tasks")
        .select("body")
        .where((eb) => eb.and({ status }))
        .$if(after !== undefined, (query) => query.where("id", "<", after ?? ""))
        .orderBy("id", "desc")
        .limit(limit)
        .execute();
      return rows.map(({ body }) => JSON.parse(body));
    },
    change: (id, change) => store.write((tx) => changeWithin(tx, id, change)),
    changeWithin,
    async record(tx, id, event, key = runtime.id("event")) {
      await tx
        .insertInto("task_events")
        .values({ task_id: id, key, body: JSON.stringify({ ...event, at: runtime.now() }) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
    async events(id, after = 0) {
      const ofTask = store.db.selectFrom("task_events").selectAll().where("task_id", "=", id);
      const rows = await ofTask.where("id", ">", after).orderBy("id").execute();
      return rows.map((row) => ({ offset: row.id, ...JSON.parse(row.body) }));
    },
  };
}

export interface Watch {
  /** Call it before reading, and await it after, so that no change falls between. */
  next(): Promise<void>;
  stop(): void;
}

/** Wakes at a signal on any of the topics, or when `signal` aborts. */
export function watch(store: Store, topics: string[], signal: AbortSignal): Watch {
  let resolve = (): void => {};
  const wake = (): void => resolve();
  const listeners = topics.map((topic) => store.listen(topic, wake));
  signal.addEventListener("abort", wake);
  return {
    next: () =>
      new Promise((woken) => {
        resolve = woken;
      }),
    stop() {
      for (const stop of listeners) stop();
      signal.removeEventListener("abort", wake);
    },
  };
}
