import { InputError, NotFoundError } from "../../errors.js";
import type { Store } from "../../store/index.js";
import type { Plan } from "./plan.js";

export interface SavedPlan {
  name: string;
  goal: string;
  team?: string | undefined;
  plan: Plan;
}

export interface SavedPlans {
  /** Replaces a plan of the same name. */
  save(saved: SavedPlan): Promise<void>;
  get(name: string): Promise<SavedPlan>;
  list(): Promise<SavedPlan[]>;
}

export function createSavedPlans(store: Store): SavedPlans {
  const all = () => store.db.selectFrom("task_plans").select("body").orderBy("name");
  return {
    async save(saved) {
      if (!/^[\p{L}\p{N}_-]{1,80}$/u.test(saved.name)) {
        throw new InputError("invalid_name", "A plan's name is up to 80 letters, digits, _ and -.");
      }
      if (saved.plan.steps.length === 0)
        throw new InputError("no_plan", "The task has no plan yet.");
      const body = JSON.stringify(saved);
      await store.write((tx) =>
        tx
          .insertInto("task_plans")
          .values({ name: saved.name, body })
          .onConflict((conflict) => conflict.column("name").doUpdateSet({ body }))
          .execute(),
      );
    },
    async get(name) {
      const row = await all().where("name", "=", name).executeTakeFirst();
      if (!row) throw new NotFoundError("plan_not_found", `No plan is saved as "${name}".`);
      return JSON.parse(row.body);
    },
    list: async () => (await all().execute()).map(({ body }) => JSON.parse(body)),
  };
}
