import type { CreateTableBuilder, Kysely, RawBuilder, Transaction } from "kysely";

/**
 * Every table. A feature adds its own beside its migrations:
 * `declare module "../store/types.js" { interface Tables { chunks: ChunkTable } }`.
 *
 * Columns are portable between SQLite and PostgreSQL: text, numbers (times are milliseconds since
 * the epoch, flags are 0 or 1), JSON as text, and bytes.
 */
export interface Tables {
  /** `tables` lists, as JSON, those that the migration created. */
  rapport_migrations: { name: string; applied_at: number; tables: string };
}

export type Db = Kysely<Tables>;
export type Tx = Transaction<Tables>;
export type Dialect = "sqlite" | "postgres";

export interface Store {
  readonly dialect: Dialect;
  /** PostgreSQL's address, for a library that brings its own connections. Holds the password. */
  readonly url?: string;
  /** For reads. Inside `write`, read through the transaction instead. */
  readonly db: Db;
  /**
   * Runs `work` in one transaction that is on disk when the promise resolves. Writers queue behind
   * it, in every process and on both databases, so it awaits nothing but `tx`: never a model, the
   * network or another `write`.
   */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  /** Wakes the topic's listeners, in every process, once `tx` has committed. */
  signal(tx: Tx, topic: string): Promise<void>;
  /** Passes a short text to the topic's listeners on other machines. It is not stored, and may be lost. */
  broadcast(topic: string, text: string): void;
  /** A wake-up may be spurious. Only a broadcast has `text`: otherwise the listener reads the tables. */
  listen(topic: string, wake: (text?: string) => void): () => void;
  /** Throws unless the database answers and, where that can be seen, its disk has room. */
  checkHealth(): Promise<void>;
  /** Clears old versions of rows out of the database's files. False if a reader prevented it. */
  scrub(): Promise<boolean>;
  close(): Promise<void>;
}

type AddColumn = <T extends string, C extends string>(
  table: CreateTableBuilder<T, C>,
) => CreateTableBuilder<T, C | "customer_id">;

export interface MigrationHelpers {
  dialect: Dialect;
  /** Compared and sorted by bytes. */
  text: RawBuilder<unknown>;
  /** 64 bits wide, so it holds a time. */
  integer: RawBuilder<unknown>;
  real: RawBuilder<unknown>;
  bytes: RawBuilder<unknown>;
  /** A primary key that counts up and is never reused: `.addColumn("id", serialKey)`. */
  serialKey: RawBuilder<unknown>;
  /** `.$call(customerId)` adds an indexed `customer_id`, whose row goes when its customer does. */
  customerId: AddColumn;
  /** The same, for a table in which some rows are nobody's. */
  optionalCustomerId: AddColumn;
}

export interface Migration {
  /** `feature/001-what`. Migrations run in the order of their list. */
  name: string;
  up(db: Tx, helpers: MigrationHelpers): Promise<void>;
  /**
   * Indexes whose shape depends on the database, such as FTS5 or pgvector. Their tables are never
   * copied between databases; `rebuild` fills them once the other tables have arrived.
   */
  derived?: { tables: string[]; rebuild?(tx: Tx, dialect: Dialect): Promise<void> };
}

/** A customer with their keys unwrapped. Whatever touches a customer's data takes one of these. */
export interface Customer {
  /**
   * Ours, and never reused. Each row derived from the customer has it in a `customer_id` column,
   * so erasure takes the row with it and a write that arrives after erasure fails.
   */
  readonly id: string;
  /** What the team calls them, compared exactly: `u1` and `U1` are two people. */
  readonly externalId: string;
  seal(plain: Uint8Array): Uint8Array;
  open(sealed: Uint8Array): Uint8Array;
  sealJson(value: unknown): Uint8Array;
  openJson<T>(sealed: Uint8Array): T;
}

/** What a feature does when a customer's data is exported, erased, merged or partly forgotten. */
export interface CustomerHooks {
  /** The key of this feature's part of an export. */
  name: string;
  export(customer: Customer): Promise<unknown>;
  /**
   * Gives the customer the rows that were stored before they were known. It runs before an export,
   * and before anything that takes away their id or address.
   */
  claim?(tx: Tx, customer: Customer): Promise<void>;
  /** Keeps, without their name, what staff still need. Returns sentences for the receipt. */
  leaveTrace?(tx: Tx, customer: Customer): Promise<string[]>;
  /** For what deleting the customer's rows does not reach, such as caches. */
  erase?(tx: Tx, customer: Customer): Promise<void>;
  /** Runs before the rows of `from` become those of `into`, to settle unique keys. */
  merge?(tx: Tx, from: Customer, into: Customer): Promise<void>;
  /** The customer's messages that this feature holds, for retention periods. */
  messages?(customer: Customer): Promise<DatedMessage[]>;
  /** Blanks these messages and removes what was derived from them. */
  forget?(tx: Tx, customer: Customer, messageIds: string[]): Promise<void>;
}

export interface DatedMessage {
  id: string;
  at: number;
  forgotten?: boolean;
  /** A note or a mark, and no part of what was said to or by the customer. */
  isNote?: boolean;
  /** The text of a message that was kept from memory. */
  withheld?: string;
}

export interface Profile {
  name?: string;
  email?: string;
  phone?: string;
  /** Set only by the team's own systems, never from what the customer says. */
  role?: string;
}

export interface CustomerSummary {
  id: string;
  externalId: string;
  profile: Profile;
  createdAt: number;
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

/** None of these may be awaited inside `store.write`, apart from the lookups and `forgetWithin`. */
export interface Customers {
  ensure(externalId: string): Promise<Customer>;
  find(externalId: string): Promise<Customer | undefined>;
  /** The id of a customer who was merged leads to the customer they became. */
  byId(id: string): Promise<Customer | undefined>;
  /** `byId` for jobs: it throws `CustomerErasedError`, which ends a job quietly. */
  require(id: string): Promise<Customer>;
  /** A few hundred customers in one query, by id. Any that was erased or merged away is left out. */
  entries(ids: string[]): Promise<Map<string, { customer: Customer; profile: Profile }>>;
  /** Exact matches, but for the case of an address and the punctuation of a number. */
  findBy(field: "email" | "phone", value: string): Promise<Customer[]>;
  /** Newest first. `next` is the `after` of the following page. */
  list(page?: {
    after?: string;
    limit?: number;
  }): Promise<{ customers: CustomerSummary[]; next: string | null }>;
  profile(customer: Customer): Promise<Profile>;
  /** Changes the given fields; `null` removes one. */
  setProfile(customer: Customer, change: ProfileChange): Promise<Profile>;
  register(hooks: CustomerHooks): void;
  export(customer: Customer): Promise<Record<string, unknown>>;
  /** From every feature, so one message may come twice. */
  messages(customer: Customer): Promise<DatedMessage[]>;
  /** `messageIds` may also hold a `profileFieldId`. */
  forget(customer: Customer, messageIds: string[]): Promise<void>;
  /** `forget`, inside `store.write`. Call what it returns once that has committed. */
  forgetWithin(tx: Tx, customer: Customer, messageIds: string[]): Promise<() => Promise<void>>;
  erase(customer: Customer): Promise<ErasureReceipt>;
  /** After a restore, erases again what was erased since the backup. Needs every feature's hooks. */
  resumeErasures(): Promise<void>;
  /** Gives `into` all that `from` had. The external id of `from` then names nobody. */
  merge(from: Customer, into: Customer): Promise<Customer>;
  /** 32 bytes for signing or blind indexes, the same on every node and after a key rotation. */
  secret(purpose: string): Uint8Array;
}

export type ProfileChange = { [Field in keyof Profile]?: string | null };
