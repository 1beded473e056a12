import { type Migration, primaryKey, required } from "../store/index.js";
import type { ApprovalStatus, EffectStatus } from "./types.js";

export interface RecordRow {
  id: string;
  run: string;
  name: string;
  customer_id: string | null;
  message_ids: string | null;
  /** JSON, sealed if the record is a customer's. */
  body: Uint8Array;
  created_at: number;
}

export interface CallRow extends RecordRow {
  action: string;
  /** A keyed hash of the action and its arguments. */
  digest: string;
  resume: string | null;
}

declare module "../store/types.js" {
  interface Tables {
    jobs: {
      id: string;
      name: string;
      key: string | null;
      payload: string;
      /** The process that waits for this job in `drain`. */
      origin: string;
      /** When it may next be claimed, which for a running job is when its lease ends. */
      due_at: number | null;
      /** Set while it runs. */
      claim: string | null;
      attempts: number;
      error: string | null;
    };
    /** `person` is a keyed hash of an address that the customer proved. */
    counted_together: { customer_id: string; person: string };
    /** An erased customer's calls, once for each hash that they may come back under. */
    erased_amounts: {
      call: string;
      person: string;
      action: string;
      amounts: string;
      created_at: number;
    };
    run_steps: RecordRow;
    approvals: CallRow & { status: ApprovalStatus };
    effects: CallRow & {
      status: EffectStatus;
      /** A running call whose process has not been heard from by then is of unknown outcome. */
      alive_until: number;
      /** 1 once a run has been told to wait for this call. */
      awaited: number;
      /** 1 for a call that is newer than a restored backup, and known from the replay log alone. */
      recovered: number;
    };
  }
}

const jobs: Migration = {
  name: "runs/001-jobs",
  async up({ schema }, { text, integer }) {
    await schema
      .createTable("jobs")
      .addColumn("id", text, primaryKey)
      .addColumn("name", text, required)
      .addColumn("key", text)
      .addColumn("payload", text, required)
      .addColumn("origin", text, required)
      .addColumn("due_at", integer)
      .addColumn("claim", text)
      .addColumn("attempts", integer, required)
      .addColumn("error", text)
      .execute();
    await schema.createIndex("jobs_due").on("jobs").columns(["name", "due_at", "id"]).execute();
    await schema.createIndex("jobs_key").on("jobs").columns(["key", "name"]).execute();
  },
};

const records: Migration = {
  name: "runs/002-records",
  async up({ schema }, { text, integer, bytes, optionalCustomerId }) {
    const recordTable = (name: string) =>
      schema
        .createTable(name)
        .addColumn("id", text, primaryKey)
        .addColumn("run", text, required)
        .addColumn("name", text, required)
        .$call(optionalCustomerId)
        .addColumn("message_ids", text)
        .addColumn("body", bytes, required)
        .addColumn("created_at", integer, required);
    const callTable = (name: string) =>
      recordTable(name)
        .addColumn("action", text, required)
        .addColumn("digest", text, required)
        .addColumn("resume", text)
        .addColumn("status", text, required);

    await recordTable("run_steps")
      .addUniqueConstraint("run_steps_place", ["run", "name"])
      .execute();
    await callTable("approvals").execute();
    await callTable("effects")
      .addColumn("alive_until", integer, required)
      .addColumn("awaited", integer, required)
      .addUniqueConstraint("effects_place", ["run", "name"])
      .execute();
    await schema.createIndex("approvals_run").on("approvals").columns(["run", "name"]).execute();
    for (const table of ["approvals", "effects"]) {
      await schema.createIndex(`${table}_status`).on(table).columns(["status", "id"]).execute();
    }
  },
};

const recoveredCalls: Migration = {
  name: "runs/003-recovered-calls",
  async up({ schema }, { integer }) {
    await schema
      .alterTable("effects")
      .addColumn("recovered", integer, (column) => column.notNull().defaultTo(0))
      .execute();
    await schema.createIndex("effects_recovered").on("effects").column("recovered").execute();
  },
};

const totals: Migration = {
  name: "runs/004-totals",
  async up({ schema }, { text, integer, customerId }) {
    await schema
      .createTable("counted_together")
      .$call(customerId)
      .addColumn("person", text, required)
      .execute();
    await schema
      .createTable("erased_amounts")
      .addColumn("call", text, required)
      .addColumn("person", text, required)
      .addColumn("action", text, required)
      .addColumn("amounts", text, required)
      .addColumn("created_at", integer, required)
      .execute();
    for (const table of ["counted_together", "erased_amounts"]) {
      await schema.createIndex(`${table}_person`).on(table).column("person").execute();
    }
  },
};

export const runsMigrations: Migration[] = [jobs, records, recoveredCalls, totals];
