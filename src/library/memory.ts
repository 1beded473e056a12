import type { AuditAction } from "../access/index.js";
import type { App } from "../app.js";
import { NotFoundError } from "../errors.js";
import type { Customer } from "../store/index.js";

export interface Fact {
  id: string;
  category: "profile" | "preference" | "event" | "task" | "promise";
  /** `customer`, `agent`, or someone in the customer's life, such as `sister`. */
  subject: string;
  /** Such as `home`, `allergy` or `likes`. */
  attribute: string;
  /** The words that matter, such as "Leeds". */
  value: string;
  /** The fact as one line. */
  text: string;
  /** From 0 to 1. */
  importance: number;
  /** It enters every prompt. */
  standing: boolean;
  /** The words that it came from, and their message. Staff's corrections have no message. */
  quote: string;
  messageId: string | null;
  by: "classifier" | "model" | "staff" | "rule";
  /** When it was said. */
  at: number;
  /** The day that it is about, as YYYY-MM-DD. */
  date: string | null;
  expiresAt: number | null;
  /** When a later statement made it history. */
  replacedAt: number | null;
}

export interface MemoryHit {
  kind: "message" | "fact" | "summary";
  id: string;
  text: string;
  score: number;
  at: number;
  /** The messages that it is, or that it came from. */
  messageIds: string[];
  role?: "customer" | "agent" | "operator";
  conversation?: string;
}

export interface ErasureReceipt {
  customerId: string;
  erasedAt: number;
  /** Rows deleted, by table. */
  removed: Record<string, number>;
  keysDestroyed: number;
  /** What erasure cannot reach, in sentences for a person. */
  remains: string[];
}

/** Each call is written to the audit log. */
export interface RapportMemory {
  facts(customer: string): Promise<Fact[]>;
  search(
    customer: string,
    text: string,
    options?: { top?: number; kind?: MemoryHit["kind"] },
  ): Promise<MemoryHit[]>;
  export(customer: string): Promise<Record<string, unknown>>;
  erase(customer: string): Promise<ErasureReceipt>;
}

export function memoryOf({ customers, memory, access }: App): RapportMemory {
  async function audited(externalId: string, action: AuditAction): Promise<Customer> {
    const customer = await customers.find(externalId);
    if (!customer) throw new NotFoundError("unknown_customer", "There is no such customer.");
    await access.audit.record("library", action, customer);
    return customer;
  }
  return {
    facts: async (id) => memory.list(await audited(id, "memory.read")),
    search: async (id, text, options) =>
      memory.search(await audited(id, "memory.read"), text, options),
    export: async (id) => customers.export(await audited(id, "customer.export")),
    erase: async (id) => customers.erase(await audited(id, "customer.erase")),
  };
}
