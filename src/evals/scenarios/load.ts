import { savedScenarios } from "../../app/scenarios/library.js";
import { parseScenarios, readScenarioFiles } from "../../app/scenarios/load.js";
import type { Scenario } from "../../app/scenarios/settings.js";
import { SCENARIOS_MIGRATION } from "../../app/scenarios/tables.js";
import { openWorkspace, storeOptionsOf } from "../../app/workspace.js";
import type { AppOptions } from "../../app.js";
import { InputError, reportOf } from "../../errors.js";
import { createRuntime } from "../../runtime.js";
import { withExistingStore } from "../../store/maintenance/index.js";

/** The folder's, all checked first, then the console's. `only` keeps those whose file or name holds it. */
export async function loadScenarios(options: AppOptions, only = ""): Promise<Scenario[]> {
  const inFiles = parseScenarios((await readScenarioFiles(options.dir)) ?? []);
  const scenarios = [...inFiles, ...(await madeInConsole(options))];
  const chosen = scenarios.filter(({ file, name }) => file.includes(only) || name.includes(only));
  if (chosen.length > 0) return chosen;
  throw scenarios.length > 0
    ? new InputError("no_scenarios", `No scenario's file or name holds "${only}".`)
    : new InputError("no_scenarios", `${options.dir} has no scenarios.`, {
        fix: "Write some in scenarios/NAME.yaml; the templates have examples.",
      });
}

/** A test neither makes the team's database nor migrates it. */
async function madeInConsole({ dir, env, runtime }: AppOptions): Promise<Scenario[]> {
  const options = storeOptionsOf(await openWorkspace(dir, env), createRuntime(runtime));
  try {
    return await withExistingStore(options, async ({ db }) => {
      const applied = await db.selectFrom("rapport_migrations").select("name").execute();
      return applied.some(({ name }) => name === SCENARIOS_MIGRATION) ? savedScenarios(db) : [];
    });
  } catch (error) {
    if (reportOf(error).code === "no_data") return [];
    throw error;
  }
}
