import { DAY_MS } from "../../durations.js";
import { round } from "../numbers.js";

/** In days, back from the newest review. */
const WINDOWS = { recent: 30, before: 90 };
/** A rise is at least a doubling of the share, and this many standard errors: about one chance in twenty. */
const RISE = { times: 2, errors: 1.65, fewest: 3, fewestBefore: 5 };

export class Mean {
  count = 0;
  #total = 0;

  add(value: number | null | undefined): void {
    if (typeof value !== "number") return;
    this.count++;
    this.#total += value;
  }

  get value(): number | null {
    return this.count === 0 ? null : round(this.#total / this.count);
  }
}

/** A map that makes a key's value when it is first asked for. */
export class Tallies<Tally> extends Map<string, Tally> {
  constructor(private readonly make: () => Tally) {
    super();
  }

  of(key: string): Tally {
    const tally = this.get(key) ?? this.make();
    this.set(key, tally);
    return tally;
  }

  get sorted(): [string, Tally][] {
    return [...this].sort(([a], [b]) => a.localeCompare(b));
  }
}

export interface Lately {
  recent: number;
  before: number;
}

/** How many reviews each day has. */
export class Days {
  readonly #counts = new Map<string, number>();

  add(day: string | null): void {
    if (day) this.#counts.set(day, (this.#counts.get(day) ?? 0) + 1);
  }

  get period(): { from: string; to: string } | null {
    const days = [...this.#counts.keys()].sort();
    return days[0] ? { from: days[0], to: days.at(-1) ?? days[0] } : null;
  }

  upTo(last: string): Lately {
    const lately = { recent: 0, before: 0 };
    for (const [day, count] of this.#counts) {
      const age = (Date.parse(last) - Date.parse(day)) / DAY_MS;
      if (age < WINDOWS.recent) lately.recent += count;
      else if (age < WINDOWS.recent + WINDOWS.before) lately.before += count;
    }
    return lately;
  }
}

/** Compares shares and not counts, so that a busy month does not make everything rise. */
export function isRising(theme: Lately, all: Lately): boolean {
  if (theme.recent < RISE.fewest || all.before < RISE.fewestBefore) return false;
  const [now, then] = [theme.recent / all.recent, theme.before / all.before];
  const pooled = (theme.recent + theme.before) / (all.recent + all.before);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / all.recent + 1 / all.before));
  return now >= RISE.times * then && now - then >= RISE.errors * error;
}
