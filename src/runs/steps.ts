import type { Db, Tx } from "../store/index.js";
import { openBody, ownerOf, type RunsDeps, recordRow } from "./records.js";
import type { Place, Steps } from "./types.js";

export function createSteps(deps: RunsDeps): Steps {
  const { store, runtime } = deps;

  async function stored<T>(db: Db, { run, name, customer }: Place) {
    const step = db
      .selectFrom("run_steps")
      .selectAll()
      .where((eb) => eb.and({ run, name }));
    const row = await step.executeTakeFirst();
    return row && openBody<{ result: T }>(customer, row);
  }

  async function save<T>(tx: Tx, place: Place, result: T): Promise<T> {
    const earlier = await stored<T>(tx, place);
    if (earlier) return earlier.result;
    const row = recordRow(runtime, "step", place, { result });
    await tx.insertInto("run_steps").values(row).execute();
    // Read back, so that the first pass sees exactly what a replay will.
    return openBody<{ result: T }>(place.customer, row).result;
  }

  return {
    save,
    async once<T>(place: Place, work: () => Promise<T>) {
      const earlier = await stored<T>(store.db, place);
      if (earlier) return earlier.result;
      const result = await work();
      return store.write((tx) => save(tx, place, result));
    },
    async list(run) {
      const steps = store.db.selectFrom("run_steps").selectAll().where("run", "=", run);
      const rows = await steps.orderBy("id").execute();
      return Promise.all(
        rows.map(async (row) => {
          const { result } = openBody<{ result: unknown }>(await ownerOf(deps, row), row);
          return { name: row.name, result, at: row.created_at };
        }),
      );
    },
  };
}
