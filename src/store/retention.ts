import { z } from "zod";
import { DAY_MS } from "../durations.js";
import type { CustomerSummary, Customers } from "./types.js";

const days = z.int().min(1).optional();

export const retentionSettings = z
  .strictObject({
    messageDays: days.describe("Forget messages of this age, and all that came from them."),
    customerDays: days.describe("Erase a customer who has been silent this long."),
  })
  .prefault({});

type RetentionSettings = z.infer<typeof retentionSettings>;

/** Goes through the same doors as a customer's own request, so a restore repeats it too. */
export async function applyRetention(
  customers: Customers,
  settings: RetentionSettings,
  now: number,
  signal?: AbortSignal,
): Promise<void> {
  if (!settings.messageDays && !settings.customerDays) return;
  let after: string | undefined;
  do {
    const page = await customers.list({ after });
    for (const summary of page.customers) {
      signal?.throwIfAborted();
      await applyTo(customers, summary, settings, now);
    }
    after = page.next ?? undefined;
  } while (after);
}

async function applyTo(
  customers: Customers,
  { id, createdAt }: CustomerSummary,
  {
    messageDays = Number.POSITIVE_INFINITY,
    customerDays = Number.POSITIVE_INFINITY,
  }: RetentionSettings,
  now: number,
): Promise<void> {
  const customer = await customers.byId(id);
  if (!customer) return;
  const messages = await customers.messages(customer);
  const lastSeen = messages.reduce((latest, { at }) => Math.max(latest, at), createdAt);
  if (now - lastSeen > customerDays * DAY_MS) {
    await customers.erase(customer);
    return;
  }
  const expired = messages.filter(
    ({ at, forgotten }) => !forgotten && now - at > messageDays * DAY_MS,
  );
  await customers.forget(customer, [...new Set(expired.map((message) => message.id))]);
}
