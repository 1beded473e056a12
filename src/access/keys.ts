import { InputError, NotFoundError } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Customers, ReplayLog, Store } from "../store/index.js";
import { pageOf } from "./paging.js";
import { hashToken, newToken } from "./secrets.js";
import type { ApiKey, Caller, Page, Role } from "./types.js";

const PREFIX = "rk";

export interface KeyRequest {
  role: Role;
  /** Customers see it above the replies that the key sends as an operator. */
  name?: string | undefined;
  /** Whom a customer's key speaks for. Left out, a new customer. */
  customer?: string | undefined;
}

export interface Keys {
  /** `key` is shown this once: only its hash is kept. */
  create(request: KeyRequest): Promise<ApiKey & { key: string }>;
  list(page?: Page): Promise<{ keys: ApiKey[]; next: string | null }>;
  revoke(id: string): Promise<void>;
  callerOf(key: string): Promise<Caller | undefined>;
}

export const isKey = (token: string): boolean => token.startsWith(`${PREFIX}_`);

interface KeysDeps {
  store: Store;
  runtime: Runtime;
  customers: Customers;
  replayLog: ReplayLog;
}

export function createKeys({ store, runtime, customers, replayLog }: KeysDeps): Keys {
  return {
    async create({ role, name = "Support", customer }) {
      if (role !== "customer" && customer !== undefined) {
        throw new InputError("invalid_key", `An ${role}'s key reaches every customer.`, {
          fix: "Leave the customer out, or use the role customer.",
        });
      }
      const id = runtime.id("key");
      const owner = role === "customer" ? await customers.ensure(customer ?? id) : undefined;
      const key = newToken(PREFIX);
      const shown = { id, name, role, hint: key.slice(-4) };
      const createdAt = runtime.now();
      const kept = { key_hash: hashToken(key), customer_id: owner?.id, created_at: createdAt };
      await store.write((tx) =>
        tx
          .insertInto("api_keys")
          .values({ ...shown, ...kept })
          .execute(),
      );
      return { ...shown, createdAt, key };
    },

    async list({ after = "", limit = 50 } = {}) {
      const rows = await store.db
        .selectFrom("api_keys")
        .select(["id", "name", "role", "hint", "created_at as createdAt"])
        .where("id", ">", after)
        .orderBy("id")
        .limit(limit + 1)
        .execute();
      const { items, next } = pageOf(rows, limit);
      return { keys: items, next };
    },

    revoke: (id) =>
      store.write(async (tx) => {
        const revoked = tx.deleteFrom("api_keys").where("id", "=", id).returning("id");
        if (!(await revoked.executeTakeFirst())) {
          throw new NotFoundError("unknown_key", `There is no key "${id}".`);
        }
        await replayLog.record(tx, { kind: "key.revoked", id });
      }),

    async callerOf(key) {
      const row = await store.db
        .selectFrom("api_keys")
        .select(["id", "name", "role", "customer_id"])
        .where("key_hash", "=", hashToken(key))
        .executeTakeFirst();
      if (!row) return undefined;
      const { id, name, role } = row;
      if (role !== "customer") return { id, name, role };
      const owner = await customers.byId(row.customer_id ?? "");
      return owner && { role, customer: owner.externalId };
    },
  };
}
