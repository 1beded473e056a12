import type { Jobs } from "../runs/types.js";
import type { Runtime } from "../runtime.js";
import type { Customers, ReplayLog, Store } from "../store/index.js";
import { type Audit, createAudit } from "./audit.js";
import { Counters } from "./counters.js";
import { createKeys, isKey, type Keys } from "./keys.js";
import { People } from "./people.js";
import { createRates, type Rates } from "./rates.js";
import { Sessions } from "./sessions.js";
import type { LimitsSettings } from "./settings.js";
import { createSpending, type Spending } from "./spending.js";
import type { Caller } from "./types.js";
import { createVisitors, type Visitors } from "./visitors.js";

const SWEEP_EVERY_MS = 10 * 60_000;

/** Who is calling, how much they may ask for, and the record of what they looked at. */
export interface Access {
  people: People;
  sessions: Sessions;
  keys: Keys;
  visitors: Visitors;
  audit: Audit;
  rates: Rates;
  spending: Spending;
  /** For an API key or a visitor's token. */
  callerOf(bearer: string): Promise<Caller | undefined>;
  /** Saves the counts that this process has not shared yet. */
  close(): Promise<void>;
}

interface AccessDeps {
  runtime: Runtime;
  store: Store;
  customers: Customers;
  jobs: Jobs;
  replayLog: ReplayLog;
  limits: () => LimitsSettings;
  identitySecret: () => string | undefined;
}

export function createAccess(deps: AccessDeps): Access {
  const { runtime, store, customers, jobs } = deps;
  const counters = new Counters(store, runtime, customers.secret("counters"));
  const keys = createKeys(deps);
  const visitors = createVisitors(deps);

  jobs.schedule("access.sweep", SWEEP_EVERY_MS, () =>
    store.write(async (tx) => {
      await tx.deleteFrom("counters").where("expires_at", "<", runtime.now()).execute();
      await tx.deleteFrom("sign_ins").where("expires_at", "<", runtime.now()).execute();
    }),
  );

  return {
    people: new People(deps),
    sessions: new Sessions(deps),
    keys,
    visitors,
    audit: createAudit(deps),
    rates: createRates({ ...deps, counters }),
    spending: createSpending({ ...deps, counters }),
    callerOf: (bearer) => (isKey(bearer) ? keys.callerOf(bearer) : visitors.callerOf(bearer)),
    close: () => counters.save(),
  };
}
