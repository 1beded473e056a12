import type { Runtime } from "../../runtime.js";
import type { Store } from "../../store/types.js";
import type { DeskSettings } from "../settings.js";

const PRESENCE_LASTS_MS = 90_000;

export interface Duty {
  /** Whether a person can be expected to answer now. */
  isOnDuty(): Promise<boolean>;
  /** Called about every half minute while an operator has the inbox open. */
  markPresent(operator: string): Promise<void>;
  markAway(operator: string): Promise<void>;
}

interface DutyParts {
  runtime: Runtime;
  store: Store;
  desk: () => DeskSettings;
  timeZone: () => string;
}

export function createDuty({ runtime, store, desk, timeZone }: DutyParts): Duty {
  const setPresence = async (operator: string, until: number): Promise<void> => {
    await store.write((tx) =>
      tx
        .insertInto("presence")
        .values({ operator, until })
        .onConflict((conflict) => conflict.column("operator").doUpdateSet({ until }))
        .execute(),
    );
  };
  return {
    async isOnDuty() {
      const { hours, requirePresence } = desk();
      if (hours && !isOpen(hours, runtime.now(), timeZone())) return false;
      if (!requirePresence) return true;
      const present = await store.db
        .selectFrom("presence")
        .select("operator")
        .where("until", ">", runtime.now())
        .executeTakeFirst();
      return present !== undefined;
    },
    markPresent: (operator) => setPresence(operator, runtime.now() + PRESENCE_LASTS_MS),
    markAway: (operator) => setPresence(operator, 0),
  };
}

function isOpen(hours: NonNullable<DeskSettings["hours"]>, now: number, timeZone: string): boolean {
  const dayOf = (at: number): string =>
    new Date(at).toLocaleDateString("en", { timeZone, weekday: "short" }).toLowerCase();
  const time = new Date(now).toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
  return hours.some(({ days, from, until }) => {
    const startsOn = (at: number): boolean => days.some((day) => day === dayOf(at));
    if (from < until) return startsOn(now) && from <= time && time < until;
    // A shift that runs past midnight belongs to the day on which it starts.
    return (startsOn(now) && from <= time) || (startsOn(now - 86_400_000) && time < until);
  });
}
