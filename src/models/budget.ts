import { RapportError } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Meter } from "./types.js";

export interface Spending {
  steps: number;
  tokens: number;
  cost: number;
  /** Time spent working. A pause between two runs does not count. */
  ms: number;
}

const NAMES: Record<keyof Spending, string> = {
  steps: "steps",
  tokens: "tokens",
  cost: "money",
  ms: "time",
};

/** No `ServiceError`: neither a retry nor another model would help. */
export class BudgetError extends RapportError {
  readonly limit: keyof Spending;

  constructor(limit: keyof Spending) {
    super("budget_spent", `The budget of ${NAMES[limit]} is spent.`);
    this.limit = limit;
  }
}

export interface Budget extends Meter {
  /** Counts a step, or throws if none may start. A step that has started may still call a model. */
  step(): void;
  /** Store this, and pass it back as `spent` to resume. */
  spent(): Spending;
  /** Aborts with a `BudgetError` when the time runs out, to end work that is under way. */
  readonly signal: AbortSignal;
}

/** The longest delay that a Node timer takes. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A limit that is left out is no limit. Requests already under way may overshoot it. */
export function createBudget(
  limits: Partial<Spending>,
  { runtime, spent: before }: { runtime: Pick<Runtime, "now">; spent?: Spending },
): Budget {
  const used = { steps: 0, tokens: 0, cost: 0, ms: 0, ...before };
  const startedAt = runtime.now();
  const spent = (): Spending => ({ ...used, ms: used.ms + runtime.now() - startedAt });

  const controller = new AbortController();
  if (limits.ms !== undefined) {
    const left = Math.min(Math.max(0, limits.ms - used.ms), LONGEST_TIMER_MS);
    setTimeout(() => controller.abort(new BudgetError("ms")), left).unref();
  }

  function ensureLeft(...names: (keyof Spending)[]): void {
    const now = spent();
    const exhausted = names.find((name) => now[name] >= (limits[name] ?? Infinity));
    if (exhausted) throw new BudgetError(exhausted);
  }

  return {
    spent,
    signal: controller.signal,
    check: () => ensureLeft("tokens", "cost", "ms"),
    step() {
      ensureLeft("steps", "tokens", "cost", "ms");
      used.steps++;
    },
    spend({ inputTokens, outputTokens, cost }) {
      used.tokens += inputTokens + outputTokens;
      used.cost += cost;
    },
  };
}
