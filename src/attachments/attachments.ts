import { DAY_MS, HOUR_MS } from "../durations.js";
import { NotFoundError } from "../errors.js";
import type { Jobs } from "../runs/index.js";
import type { Runtime } from "../runtime.js";
import type { Blobs } from "../store/index.js";
import type { Customer, CustomerHooks, Customers, Db, Store, Tx } from "../store/types.js";
import { MEGABYTE } from "./limits.js";
import type { AttachmentRow } from "./migrations.js";
import { safeName } from "./names.js";
import { readFile } from "./read-file.js";
import { refusal } from "./refusal.js";
import type { AttachmentsSettings } from "./settings.js";
import type { Attachment, GivenFile } from "./types.js";

/** So that the allowance bounds the number of files too. */
const LEAST_CHARGE = MEGABYTE / 4;

type Sender = AttachmentRow["sender"];

interface Dependencies {
  store: Store;
  blobs: Blobs;
  customers: Customers;
  jobs: Jobs;
  runtime: Runtime;
  settings: () => AttachmentsSettings;
}

/** The files of conversations. Each is uploaded first, and then attached to one message. */
export class Attachments {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
    deps.customers.register(this.#hooks());
    deps.jobs.schedule("attachments.prune", HOUR_MS, () => this.pruneUnsent());
  }

  /** Checks, cleans and seals a file. Throws an `InputError` that names it if it is not taken. */
  async upload(customer: Customer, sender: Sender, given: GivenFile): Promise<Attachment> {
    const { store, blobs, runtime } = this.#deps;
    const admit = async (db: Db, charge: number): Promise<void> => {
      if (sender === "staff" || (await this.#isAllowed(db, customer, charge))) return;
      throw refusal(safeName(given.name), "allowance");
    };
    // Asked twice, so that nothing is decoded for a customer who has no allowance left.
    await admit(store.db, LEAST_CHARGE);
    const { bytes, ...about } = await readFile(given);
    const charge = Math.max(bytes.length, LEAST_CHARGE);
    return store.write(async (tx) => {
      await admit(tx, charge);
      const id = await blobs.put(tx, { bytes, mediaType: about.mediaType, customer });
      const file = { id, ...about, size: bytes.length };
      const row = { id, customer_id: customer.id, sender, charge, created_at: runtime.now() };
      await tx
        .insertInto("attachments")
        .values({ ...row, conversation_id: null, message_id: null, about: customer.sealJson(file) })
        .execute();
      return file;
    });
  }

  /** An upload that is in no message yet. */
  async unsent(db: Db, customer: Customer, sender: Sender, id: string): Promise<Attachment> {
    const row = await db
      .selectFrom("attachments")
      .select("about")
      .where((eb) => eb.and({ id, sender, customer_id: customer.id }))
      .where("message_id", "is", null)
      .executeTakeFirst();
    if (!row) throw noSuchUpload(id);
    return customer.openJson<Attachment>(row.about);
  }

  /** From here on the files last as long as that message does. */
  async attach(tx: Tx, files: Attachment[], conversation: string, message: string): Promise<void> {
    for (const { id } of files) {
      const attached = await tx
        .updateTable("attachments")
        .set({ conversation_id: conversation, message_id: message })
        .where("id", "=", id)
        .where("message_id", "is", null)
        .returning("id")
        .executeTakeFirst();
      if (!attached) throw noSuchUpload(id);
    }
  }

  /** A file that is in a message. Whether a caller may have it is for the door to ask. */
  async find(id: string): Promise<(Attachment & { conversation: string }) | undefined> {
    const { store, customers } = this.#deps;
    const query = store.db.selectFrom("attachments").selectAll().where("id", "=", id);
    const row = await query.executeTakeFirst();
    if (!row?.conversation_id) return undefined;
    const customer = await customers.require(row.customer_id);
    return { ...customer.openJson<Attachment>(row.about), conversation: row.conversation_id };
  }

  /** Nothing once its message has been forgotten. */
  async bytesOf({ id }: Pick<Attachment, "id">): Promise<Uint8Array | undefined> {
    return (await this.#deps.blobs.get(id))?.bytes;
  }

  /** What the customer has sent in a conversation since then, oldest first. */
  async sentSince(customer: Customer, conversation: string, since: number): Promise<Attachment[]> {
    const rows = await this.#deps.store.db
      .selectFrom("attachments")
      .select("about")
      .where((eb) => eb.and({ customer_id: customer.id, conversation_id: conversation }))
      .where("sender", "=", "customer")
      .where("created_at", ">=", since)
      .orderBy("id")
      .execute();
    return rows.map(({ about }) => customer.openJson<Attachment>(about));
  }

  /** Deletes the uploads that no message has named within a day. */
  pruneUnsent(): Promise<void> {
    const { store, runtime } = this.#deps;
    return store.write(async (tx) => {
      const unsent = tx.selectFrom("attachments").select("id").where("message_id", "is", null);
      const old = unsent.where("created_at", "<", runtime.now() - DAY_MS);
      await this.#delete(tx, await old.execute());
    });
  }

  async #isAllowed(db: Db, customer: Customer, charge: number): Promise<boolean> {
    const { settings, runtime } = this.#deps;
    const today = db
      .selectFrom("attachments")
      .select((eb) => eb.fn.sum("charge").as("used"))
      .where("sender", "=", "customer")
      .where("created_at", ">", runtime.now() - DAY_MS);
    const fits = async (query: typeof today, megabytes: number): Promise<boolean> =>
      Number((await query.executeTakeFirst())?.used ?? 0) + charge <= megabytes * MEGABYTE;
    const most = settings().megabytesPerDay;
    const theirs = today.where("customer_id", "=", customer.id);
    return (await fits(theirs, most.customer)) && fits(today, most.total);
  }

  async #delete(tx: Tx, files: { id: string }[]): Promise<void> {
    for (const { id } of files) {
      await tx.deleteFrom("attachments").where("id", "=", id).execute();
      await this.#deps.blobs.delete(tx, id);
    }
  }

  /** The bytes are exported with the customer's other blobs, under the same ids. */
  #hooks(): CustomerHooks {
    const rowsOf = (db: Db, { id }: Customer) =>
      db
        .selectFrom("attachments")
        .selectAll()
        .where("customer_id", "=", id)
        .orderBy("id")
        .execute();
    return {
      name: "attachments",
      export: async (customer) =>
        (await rowsOf(this.#deps.store.db, customer)).map((row) => ({
          ...customer.openJson<Attachment>(row.about),
          message: row.message_id,
        })),
      forget: async (tx, customer, messageIds) => {
        const gone = new Set<string | null>(messageIds);
        const theirs = await rowsOf(tx, customer);
        await this.#delete(
          tx,
          theirs.filter(({ message_id }) => gone.has(message_id)),
        );
      },
    };
  }
}

function noSuchUpload(id: string): NotFoundError {
  return new NotFoundError("unknown_file", `There is no unsent upload "${id}".`, {
    fix: "An upload goes in one message, within a day. Upload the file again.",
  });
}
