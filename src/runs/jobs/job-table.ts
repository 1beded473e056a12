import { sql } from "kysely";
import { NotFoundError } from "../../errors.js";
import type { Runtime } from "../../runtime.js";
import { type Db, LEASE_MS, type Tables, type Tx } from "../../store/index.js";
import type { EnqueueOptions, FailedJob, JobPayload, QueuedJob } from "../types.js";

const POSTPONED_AT_ONCE = 500;

export type JobRow = Tables["jobs"];

/** Every statement on the `jobs` table. A job's row lives until the job has succeeded. */
export function jobTable(runtime: Runtime) {
  const stillOurs = ({ id, claim }: JobRow) => ({ id, claim });

  return {
    async add(
      tx: Tx,
      job: { name: string; payload: JobPayload; origin: string },
      { key, runAt }: EnqueueOptions,
    ): Promise<JobRow> {
      const { name, origin } = job;
      if (key !== undefined) {
        await tx
          .deleteFrom("jobs")
          .where((eb) => eb.and({ key, name, claim: null }))
          .execute();
      }
      const row = {
        id: runtime.id("job"),
        name,
        key: key ?? null,
        payload: JSON.stringify(job.payload),
        origin,
        due_at: Math.ceil(runAt ?? runtime.now()),
        claim: null,
        attempts: 0,
        error: null,
      };
      await tx.insertInto("jobs").values(row).execute();
      return row;
    },

    async queued<Payload>(db: Db, name: string, key: string): Promise<QueuedJob<Payload>[]> {
      const rows = await db
        .selectFrom("jobs")
        .select(["payload", "claim"])
        .where((eb) => eb.and({ key, name }))
        .where("due_at", "is not", null)
        .execute();
      return rows.map((row) => ({
        payload: JSON.parse(row.payload),
        isRunning: row.claim !== null,
      }));
    },

    /** The ids of jobs that were put off and have never been tried. */
    async postponed(db: Db, names: string[], origin?: string): Promise<string[]> {
      if (names.length === 0) return [];
      const rows = await db
        .selectFrom("jobs")
        .select("id")
        .where("name", "in", names)
        .where((eb) => eb.and({ origin, attempts: 0 }))
        .where("due_at", ">", runtime.now())
        .limit(POSTPONED_AT_ONCE)
        .execute();
      return rows.map(({ id }) => id);
    },

    async bringForward(tx: Tx, ids: string[]): Promise<void> {
      const untried = tx.updateTable("jobs").where("id", "in", ids).where("attempts", "=", 0);
      await untried.set({ due_at: runtime.now() }).execute();
    },

    /** The ids of jobs that are waiting, or whose process has died, oldest first. */
    async due(db: Db, name: string, limit: number, origin?: string): Promise<string[]> {
      const rows = await db
        .selectFrom("jobs")
        .select("id")
        .where((eb) => eb.and({ name, origin }))
        .where("due_at", "<=", runtime.now())
        .orderBy("due_at")
        .orderBy("id")
        .limit(limit)
        .execute();
      return rows.map(({ id }) => id);
    },

    /** Which of these names have a job due. One index lookup each, however long the backlog. */
    async namesDue(db: Db, names: string[], origin?: string): Promise<string[]> {
      if (names.length === 0) return [];
      const { rows } = await sql<{ name: string }>`
        with wanted (name) as (values ${sql.join(names.map((name) => sql`(${name})`))})
        select name from wanted where exists (
          select 1 from jobs where jobs.name = wanted.name and due_at <= ${runtime.now()}
          ${origin ? sql`and origin = ${origin}` : sql``})`.execute(db);
      return rows.map(({ name }) => name);
    },

    /** Whether any job of these names is due, or running in any process. */
    async anyUnfinished(db: Db, names: string[], origin?: string): Promise<boolean> {
      if (names.length === 0) return false;
      const found = await db
        .selectFrom("jobs")
        .select("id")
        .where("name", "in", names)
        .where((eb) => eb.and({ origin }))
        .where((eb) => eb("due_at", "<=", runtime.now()).or("claim", "is not", null))
        .limit(1)
        .executeTakeFirst();
      return found !== undefined;
    },

    /** `undefined` if another process was quicker. */
    claim(tx: Tx, id: string): Promise<JobRow | undefined> {
      const now = runtime.now();
      return tx
        .updateTable("jobs")
        .set((eb) => ({
          claim: runtime.id("claim"),
          due_at: now + LEASE_MS,
          attempts: eb("attempts", "+", 1),
        }))
        .where("id", "=", id)
        .where("due_at", "<=", now)
        .returningAll()
        .executeTakeFirst();
    },

    /** False if the claim has passed to another process. */
    async update(tx: Tx, job: JobRow, change: Partial<JobRow>): Promise<boolean> {
      const update = tx
        .updateTable("jobs")
        .set(change)
        .where((eb) => eb.and(stillOurs(job)));
      return (await update.executeTakeFirst()).numUpdatedRows > 0;
    },

    async remove(tx: Tx, job: JobRow): Promise<void> {
      await tx
        .deleteFrom("jobs")
        .where((eb) => eb.and(stillOurs(job)))
        .execute();
    },

    async failed(db: Db): Promise<FailedJob[]> {
      const failures = db
        .selectFrom("jobs")
        .where("error", "is not", null)
        .where("claim", "is", null);
      return (await failures.selectAll().orderBy("id").execute()).map((row) => ({
        id: row.id,
        name: row.name,
        payload: JSON.parse(row.payload),
        attempts: row.attempts,
        error: row.error ?? "",
        retryAt: row.due_at,
      }));
    },

    async retry(tx: Tx, id: string, origin: string): Promise<JobRow> {
      const row = await tx
        .updateTable("jobs")
        .set({ due_at: runtime.now(), attempts: 0, error: null, origin })
        .where((eb) => eb.and({ id, claim: null }))
        .where("error", "is not", null)
        .returningAll()
        .executeTakeFirst();
      if (!row) throw new NotFoundError("job_not_found", `There is no failed job ${id}.`);
      return row;
    },
  };
}

export type JobTable = ReturnType<typeof jobTable>;
