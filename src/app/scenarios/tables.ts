import { type Migration, primaryKey, required } from "../../store/index.js";

export interface SavedScenarioRow {
  id: string;
  /** JSON. It holds no customer's details, so it is not sealed. */
  definition: string;
  version: number;
  updated_by: string;
  updated_at: number;
}

export const BATCH_STATES = ["running", "done", "stopped", "failed"] as const;

/** Scenarios that were played together, from the console or before a publish. */
export interface BatchRow {
  id: string;
  settings: "draft" | "live";
  /** Of the settings and the scenarios that it ran on. */
  fingerprint: string;
  /** The id of the one scenario that it plays, or null for all. */
  only: string | null;
  repeats: number;
  total: number;
  state: (typeof BATCH_STATES)[number];
  /** An `ErrorReport`, as JSON. */
  error: string | null;
  started_by: string | null;
  started_at: number;
}

declare module "../../store/types.js" {
  interface Tables {
    scenarios: SavedScenarioRow;
    /** What `rapport apply` found in scenarios/, for servers that have no such folder. */
    scenario_files: { path: string; text: string };
    scenario_batches: BatchRow;
    scenario_results: { batch_id: string; position: number; scenario_id: string; result: string };
  }
}

export const SCENARIOS_MIGRATION = "scenarios/001-scenarios";

export const scenariosMigrations: Migration[] = [
  {
    name: SCENARIOS_MIGRATION,
    async up({ schema }, { text, integer }) {
      await schema
        .createTable("scenarios")
        .addColumn("id", text, primaryKey)
        .addColumn("definition", text, required)
        .addColumn("version", integer, required)
        .addColumn("updated_by", text, required)
        .addColumn("updated_at", integer, required)
        .execute();
      await schema
        .createTable("scenario_files")
        .addColumn("path", text, primaryKey)
        .addColumn("text", text, required)
        .execute();
      await schema
        .createTable("scenario_batches")
        .addColumn("id", text, primaryKey)
        .addColumn("settings", text, required)
        .addColumn("fingerprint", text, required)
        .addColumn("only", text)
        .addColumn("repeats", integer, required)
        .addColumn("total", integer, required)
        .addColumn("state", text, required)
        .addColumn("error", text)
        .addColumn("started_by", text)
        .addColumn("started_at", integer, required)
        .execute();
      await schema
        .createTable("scenario_results")
        .addColumn("batch_id", text, (column) =>
          column.notNull().references("scenario_batches.id").onDelete("cascade"),
        )
        .addColumn("position", integer, required)
        .addColumn("scenario_id", text, required)
        .addColumn("result", text, required)
        .addPrimaryKeyConstraint("scenario_results_key", ["batch_id", "position"])
        .execute();
    },
  },
];
