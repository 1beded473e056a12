import type { ModelService } from "../../models/index.js";
import { lastDays } from "./calendar.js";
import { createFixes, type Fixes } from "./fixes/fixes.js";
import type { FixParts } from "./fixes/parts.js";
import { type Overview, overviewOf, type UsageIn } from "./overview.js";
import { type Pulse, pulseOf } from "./turn-figures.js";

/** What the log says about the desk as a whole, and what in it needs mending. */
export interface Insights extends Fixes {
  overview(days: number): Promise<Overview>;
  pulse(since: number): Promise<Pulse>;
}

interface InsightsDeps extends FixParts {
  usage: ModelService["usage"];
  timeZone: () => string;
}

export function createInsights(deps: InsightsDeps): Insights {
  const { store, runtime, usage, timeZone } = deps;
  const usageIn: UsageIn = ({ from, until }) => usage.totals({ since: from, until });
  return {
    ...createFixes(deps),
    overview(count) {
      const now = runtime.now();
      const both = lastDays(2 * count, now, timeZone());
      const [earlier, days] = [both.slice(0, count), both.slice(count)];
      // Today is not over, so the days before are cut off as early.
      const from = earlier[0]?.from ?? 0;
      const before = { from, until: from + now + 1 - (days[0]?.from ?? 0) };
      return overviewOf(store.db, usageIn, days, before);
    },
    pulse: (since) => pulseOf(store.db, { from: since, until: runtime.now() + 1 }),
  };
}
