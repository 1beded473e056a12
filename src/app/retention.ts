import { applyRetention } from "../store/index.js";
import type { Services } from "./services.js";

const EVERY_MS = 24 * 3_600_000;

export function scheduleRetention({ jobs, customers, settings, runtime }: Services): void {
  jobs.schedule("retention", EVERY_MS, ({ signal }) =>
    applyRetention(customers, settings().retention, runtime.now(), signal),
  );
}
