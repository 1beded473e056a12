import { LRUCache } from "lru-cache";
import type { Runtime } from "../runtime.js";
import type { Customer, Store } from "../store/types.js";
import { pageOf } from "./paging.js";
import { hashToken } from "./secrets.js";
import type { Caller, Page } from "./types.js";

/** A page that polls would otherwise bury the log in copies of one look. */
const SAME_LOOK_MS = 5 * 60_000;

/** `thing.verb`. The console does not compile until it has words for each. */
export type AuditAction =
  | "customers.read"
  | "customer.read"
  | "customer.change"
  | "customer.export"
  | "customer.merge"
  | "customer.erase"
  | "memory.read"
  | "memory.correct"
  | "memory.forget"
  | "inbox.read"
  | "conversation.read"
  | "conversation.suggest"
  | "conversation.summarise"
  | "conversation.capture"
  | "conversation.translate"
  | "conversation.triage"
  | "conversations.search"
  | "attachment.read"
  | "fixes.read"
  | "settings.edit"
  | "settings.discard"
  | "settings.publish"
  | "settings.override"
  | "settings.restore"
  | "settings.settle"
  | "approvals.read"
  | "call.approve"
  | "call.refuse"
  | "call.settle";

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
  /** The words are not stored, since they may name a customer. They only tell searches apart. */
  recordSearch(by: Actor, words: string): Promise<void>;
  /** Newest first. */
  list(page?: Page & { subject?: string }): Promise<{ entries: AuditEntry[]; next: string | null }>;
}

export function createAudit({ store, runtime }: { store: Store; runtime: Runtime }): Audit {
  const lookedAt = new LRUCache<string, number>({ max: 10_000 });

  /** A `look` that was recorded lately is not recorded again. */
  async function write(by: Actor, action: AuditAction, customer?: Customer, look?: string) {
    const actor = actorOf(by);
    const key = `${actor.actor_id} ${action} ${look}`;
    const at = runtime.now();
    if (look !== undefined && at - (lookedAt.get(key) ?? -Infinity) < SAME_LOOK_MS) return;
    const row = { id: runtime.id("audit"), at, ...actor, action, subject: customer?.id ?? null };
    await store.write((tx) => tx.insertInto("audit").values(row).execute());
    lookedAt.set(key, at);
  }

  return {
    async record(by, action, customer) {
      const isRead = action.endsWith(".read");
      if (isRead && typeof by !== "string" && by.role === "customer") return;
      await write(by, action, customer, isRead ? (customer?.id ?? "") : undefined);
    },

    recordSearch: (by, words) => write(by, "conversations.search", undefined, hashToken(words)),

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
