import { createApprovals } from "./approvals.js";
import { createTotals } from "./counted.js";
import { runsHooks } from "./customer-hooks.js";
import { createLedger } from "./ledger.js";
import { DECISIONS_TOPIC, type RunsDeps } from "./records.js";
import { createSteps } from "./steps.js";
import type { Runs } from "./types.js";

/** What lets long work be replayed from the top after a restart without doing anything twice. */
export function createRuns(deps: RunsDeps): Runs {
  const approvals = createApprovals(deps);
  deps.customers.register(runsHooks(deps));
  return {
    steps: createSteps(deps),
    approvals,
    ledger: createLedger(deps, approvals),
    totals: createTotals(deps),
    async discard(tx, run) {
      for (const table of ["run_steps", "approvals", "effects"] as const) {
        await tx.deleteFrom(table).where("run", "=", run).execute();
      }
      await deps.store.signal(tx, DECISIONS_TOPIC);
    },
  };
}
