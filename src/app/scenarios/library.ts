import { ConflictError, InputError, NotFoundError } from "../../errors.js";
import type { Runtime } from "../../runtime.js";
import type { Db, Store, Tx } from "../../store/types.js";
import { parseScenarios, readScenarioFiles } from "./load.js";
import type { Definition, Scenario } from "./settings.js";
import type { SavedScenarioRow } from "./tables.js";

const MOST_SAVED = 500;

export interface SavedScenario extends Scenario {
  /** Rises with each change. A change names the version that it was made from. */
  version: number;
  updatedBy: string;
  updatedAt: number;
}

interface Dependencies {
  dir: string;
  store: Store;
  runtime: Runtime;
}

/** Oldest first. */
export async function savedScenarios(db: Db): Promise<SavedScenario[]> {
  const rows = await db.selectFrom("scenarios").selectAll().orderBy("id").execute();
  return rows.map(scenarioOf);
}

/** The team's scenarios: those of the folder, which only files change, and those made in the console. */
export class Library {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  async all(): Promise<Scenario[]> {
    return [...(await this.inFiles()), ...(await this.saved())];
  }

  saved(): Promise<SavedScenario[]> {
    return savedScenarios(this.#deps.store.db);
  }

  /** A machine with no scenarios folder has those that were last applied. */
  async inFiles(): Promise<Scenario[]> {
    const { dir, store } = this.#deps;
    const applied = store.db.selectFrom("scenario_files").selectAll().orderBy("path");
    return parseScenarios((await readScenarioFiles(dir)) ?? (await applied.execute()));
  }

  /** Stores the folder's scenarios for other machines, unless one of them does not load. */
  async applyFolder(): Promise<void> {
    const files = await readScenarioFiles(this.#deps.dir);
    if (!files) return;
    parseScenarios(files);
    await this.#deps.store.write(async (tx) => {
      await tx.deleteFrom("scenario_files").execute();
      if (files.length > 0) await tx.insertInto("scenario_files").values(files).execute();
    });
  }

  create(definition: Definition, by: string): Promise<SavedScenario> {
    const { store, runtime } = this.#deps;
    const row = this.#rowOf(runtime.id("scenario"), 1, definition, by);
    return store.write(async (tx) => {
      const all = await tx.selectFrom("scenarios").select("id").execute();
      if (all.length >= MOST_SAVED) {
        throw new InputError("too_many_scenarios", `There are ${MOST_SAVED} scenarios already.`, {
          fix: "Delete one first.",
        });
      }
      await tx.insertInto("scenarios").values(row).execute();
      return scenarioOf(row);
    });
  }

  update(id: string, version: number, definition: Definition, by: string): Promise<SavedScenario> {
    const row = this.#rowOf(id, version + 1, definition, by);
    return this.#deps.store.write(async (tx) => {
      await requireUnchanged(tx, id, version);
      await tx.updateTable("scenarios").set(row).where("id", "=", id).execute();
      return scenarioOf(row);
    });
  }

  /** Its results go too, in case it is deleted for a personal detail that was overlooked. */
  delete(id: string, version: number): Promise<void> {
    return this.#deps.store.write(async (tx) => {
      await requireUnchanged(tx, id, version);
      await tx.deleteFrom("scenarios").where("id", "=", id).execute();
      await tx.deleteFrom("scenario_results").where("scenario_id", "=", id).execute();
    });
  }

  #rowOf(id: string, version: number, definition: Definition, by: string): SavedScenarioRow {
    const updated = { updated_by: by, updated_at: this.#deps.runtime.now() };
    return { id, definition: JSON.stringify(definition), version, ...updated };
  }
}

async function requireUnchanged(tx: Tx, id: string, version: number): Promise<void> {
  const row = await tx.selectFrom("scenarios").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw unknownScenario(id);
  if (row.version === version) return;
  const problem = `${row.updated_by} has changed this scenario meanwhile.`;
  throw new ConflictError("scenario_changed", problem, { fix: "Read their version first." });
}

export function unknownScenario(id: string): NotFoundError {
  return new NotFoundError("unknown_scenario", `There is no scenario "${id}".`);
}

function scenarioOf(row: SavedScenarioRow): SavedScenario {
  const { id, version, updated_by: updatedBy, updated_at: updatedAt } = row;
  const definition: Definition = JSON.parse(row.definition);
  return { ...definition, id, file: "console", version, updatedBy, updatedAt };
}
