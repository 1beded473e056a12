import { onTestFinished } from "vitest";
import { accessMigrations, createAccess, limitsSettings } from "../src/access/index.js";
import { manualClock, openTestStore } from "./store.js";

export const SITE_SECRET = "a secret that the site shares with us";

/** Access alone, on a database of its own and a clock that moves only when told to. */
export async function openTestAccess(limits: object = {}) {
  const clock = manualClock();
  const opened = await openTestStore(accessMigrations, clock);
  const settings = limitsSettings.parse(limits);
  const access = createAccess({
    ...opened,
    limits: () => settings,
    identitySecret: () => SITE_SECRET,
  });
  onTestFinished(() => access.close());
  return { ...access, clock, store: opened.store, customers: opened.customers };
}

/** The code of the error that it ends in, or `ok`. */
export function codeOf(work: Promise<unknown>): Promise<string> {
  return work.then(
    () => "ok",
    (error) => error.code ?? String(error),
  );
}
