import { LRUCache } from "lru-cache";
import type { Runtime } from "../runtime.js";
import type { Customer, Store } from "../store/types.js";
import { pageOf } from "./paging.js";
import type { Caller, Page } from "./types.js";

/** A page that polls would otherwise bury the log in copies of one look. */
const SAME_LOOK_MS = 5 * 60_000;

/** `thing.verb`, such as `memory.read` or `customer.erase`. */
export type AuditAction = `${string}.${string}`;

export interface AuditEntry {
  id: string;
  at: number;
  /** The person or key. Null for the customer themselves, and for the command line. */
  actorId: string | null;
  actor: string;
  action: string;
  /** The customer's internal id. Null for a list of many. */
  subject: string | null;
}

/** Whoever can open the workspace needs no key, and so has no name. */
type Actor = Caller | "command line" | "library";

export interface Audit {
  /** Await it before the action: what cannot be recorded is not done. */
  record(by: Actor, action: AuditAction, customer?: Customer): Promise<void>;
  /** Newest first. */
  list(page?: Page & { subject?: string }): Promise<{ entries: AuditEntry[]; next: string | null }>;
}

export function createAudit({ store, runtime }: { store: Store; runtime: Runtime }): Audit {
  const lookedAt = new LRUCache<string, number>({ max: 10_000 });
  return {
    async record(by, action, customer) {
      const actor = actorOf(by);
      const isRead = action.endsWith(".read");
      if (isRead && typeof by !== "string" && by.role === "customer") return;
      const look = `${actor.actor_id} ${action} ${customer?.id}`;
      const at = runtime.now();
      if (isRead && at - (lookedAt.get(look) ?? -Infinity) < SAME_LOOK_MS) return;
      const row = { id: runtime.id("audit"), at, ...actor, action, subject: customer?.id ?? null };
      await store.write((tx) => tx.insertInto("audit").values(row).execute());
      lookedAt.set(look, at);
    },

    async list({ after = "~", limit = 50, subject } = {}) {
      const rows = await store.db
        .selectFrom("audit")
        .select(["id", "at", "actor_id as actorId", "actor", "action", "subject"])
        .where("id", "<", after)
        .$if(subject !== undefined, (query) => query.where("subject", "=", subject ?? ""))
        .orderBy("id", "desc")
        .limit(limit + 1)
        .execute();
      const { items, next } = pageOf(rows, limit);
      return { entries: items, next };
    },
  };
}

function actorOf(by: Actor): { actor_id: string | null; actor: string } {
  if (typeof by === "string") return { actor_id: null, actor: by };
  if (by.role === "customer") return { actor_id: null, actor: "customer" };
  return { actor_id: by.id, actor: by.name };
}
