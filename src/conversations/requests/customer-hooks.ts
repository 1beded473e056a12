import type { Customer, CustomerHooks, Tx } from "../../store/types.js";
import type { Parts } from "../parts.js";
import { leaveWithLastRequest } from "./last-request.js";
import { announceRequest, changeRequest, openBody, requestsOf } from "./records.js";
import type { RequestRow } from "./tables.js";
import { viewOf } from "./view.js";

/** A merge needs no hook: the rows move, and each stays with its conversation. */
export function requestHooks(parts: Parts): CustomerHooks {
  return {
    name: "requests",
    async export(customer) {
      const requests = await requestsOf(parts.store.db, customer);
      return requests.map((request) => viewOf(customer, undefined, request, "en"));
    },
    async erase(tx, customer) {
      const open = (await requestsOf(tx, customer)).filter(({ state }) => state === "open");
      for (const request of open) await announceRequest(tx, parts, request, "withdrawn");
    },
    forget: (tx, customer) => followForgetting(tx, parts, customer),
  };
}

/** It runs after the log's own hook, and removes whatever repeats an event that is now blank. */
async function followForgetting(tx: Tx, parts: Parts, customer: Customer): Promise<void> {
  const requests = (await requestsOf(tx, customer)).filter(({ body }) => body);
  if (requests.length === 0) return;
  const blank = await tx
    .selectFrom("events")
    .select("id")
    .where("customer_id", "=", customer.id)
    .where("body", "is", null)
    .execute();
  const gone = new Set(blank.map(({ id }) => id));
  for (const request of requests) {
    const body = gone.has(request.note_id) ? null : withoutGone(customer, request, gone);
    if (body === null && request.state === "open") {
      await changeRequest(tx, parts, request, { state: "withdrawn", body });
      await leaveWithLastRequest(tx, parts, customer, request.conversation_id);
    } else {
      await tx.updateTable("requests").set({ body }).where("id", "=", request.id).execute();
    }
  }
}

function withoutGone(customer: Customer, request: RequestRow, gone: Set<string>): Uint8Array {
  const { history = [], ...filed } = openBody(customer, request);
  const kept = history.map((entry) => (gone.has(entry.event) ? { ...entry, text: "" } : entry));
  return customer.sealJson({ ...filed, history: kept });
}
