import { isDeepStrictEqual } from "node:util";
import { type Agent, agentSettings } from "../conversations/index.js";
import { type Migration, primaryKey, required, type Store } from "../store/index.js";

export const FIRST_RUN_STATES = ["due", "skipped", "done"] as const;
export const FIRST_RUN_STEPS = ["name", "knowledge", "model", "trial", "install"] as const;

/** How far the console's guide to a new workspace has come. */
export interface FirstRun {
  state: (typeof FIRST_RUN_STATES)[number];
  step: (typeof FIRST_RUN_STEPS)[number];
}

declare module "../store/types.js" {
  interface Tables {
    /** One row at most. */
    first_run: FirstRun & { id: number };
  }
}

export const firstRunMigrations: Migration[] = [
  {
    name: "workspace/first-run",
    async up({ schema }, { text, integer }) {
      await schema
        .createTable("first_run")
        .addColumn("id", integer, primaryKey)
        .addColumn("state", text, required)
        .addColumn("step", text, required)
        .execute();
    },
  },
];

interface WorkspaceState {
  store: Store;
  settings(): { agents: ReadonlyMap<string, Agent> };
}

const SIGNS_OF_USE = ["customers", "knowledge_documents", "reviews", "campaigns", "tasks"] as const;

/** A guide that was begun goes on, though its own steps put the workspace to use. */
export async function readFirstRun(workspace: WorkspaceState): Promise<FirstRun> {
  const { db } = workspace.store;
  const stored = await db.selectFrom("first_run").select(["state", "step"]).executeTakeFirst();
  return stored ?? { state: (await isInUse(workspace)) ? "done" : "due", step: "name" };
}

export async function writeFirstRun(store: Store, progress: FirstRun): Promise<void> {
  await store.write((tx) =>
    tx
      .insertInto("first_run")
      .values({ id: 1, ...progress })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(progress))
      .execute(),
  );
}

async function isInUse({ store, settings }: WorkspaceState): Promise<boolean> {
  if (![...settings().agents.values()].every(isBlank)) return true;
  for (const table of SIGNS_OF_USE) {
    if (await store.db.selectFrom(table).select("id").limit(1).executeTakeFirst()) return true;
  }
  return false;
}

function isBlank(agent: Agent): boolean {
  const { id, name, language } = agent;
  return isDeepStrictEqual(agent, { ...agentSettings.parse({ name, language }), id });
}
