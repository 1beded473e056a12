import { createHmac, randomInt } from "node:crypto";
import { DAY_MS, MINUTE_MS } from "../../durations.js";
import { RapportError } from "../../errors.js";
import type { Mailer } from "../../mail/index.js";
import type { Runtime } from "../../runtime.js";
import type { Customer, Customers, Store, Tx } from "../../store/types.js";

const CODE_HOLDS_MS = 10 * MINUTE_MS;
const PROOF_HOLDS_MS = DAY_MS;
const TRIES_A_CODE = 5;
/** For one customer, and also for one address, since a guest can start afresh as another. */
const CODES_A_DAY = 5;

export interface CodeRequest {
  email: string;
  /** The message that asked for it. A turn that is taken again sends no second code. */
  messageId: string;
  mailOf(code: string): { subject: string; text: string };
}

export type CodeCheck =
  { status: "proved"; email: string } | { status: "wrong" | "spent" | "none" };

interface Dependencies {
  store: Store;
  runtime: Runtime;
  mailer: Mailer;
  customers: Pick<Customers, "secret">;
}

/** Lets a customer who is not signed in prove an email address. Codes are stored as keyed hashes. */
export class EmailCodes {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get canSend(): boolean {
    return this.#deps.mailer.isConfigured();
  }

  async provedBy(customer: Customer): Promise<string | undefined> {
    const { store, runtime } = this.#deps;
    const row = await store.db
      .selectFrom("email_codes")
      .select("email")
      .where("customer_id", "=", customer.id)
      .where("proved_at", ">", runtime.now() - PROOF_HOLDS_MS)
      .orderBy("proved_at", "desc")
      .executeTakeFirst();
    return row?.email ? customer.openJson<string>(row.email) : undefined;
  }

  /** Counts the address as proved, for a replay of a customer who had proved it before. */
  async vouchFor(customer: Customer, email: string): Promise<void> {
    const { store, runtime } = this.#deps;
    const [id, now] = [runtime.id("code"), runtime.now()];
    const sent = { id, customer_id: customer.id, message_id: id, sent_at: now, tries: 0, code: "" };
    const proof = {
      address: this.#digest("address", email),
      email: customer.sealJson(email),
      proved_at: now,
      proved_by: id,
    };
    await store.write((tx) =>
      tx
        .insertInto("email_codes")
        .values({ ...sent, ...proof })
        .execute(),
    );
  }

  /** False if a limit is reached, or the mail was not taken. */
  async send(customer: Customer, request: CodeRequest): Promise<boolean> {
    const { store, mailer, runtime } = this.#deps;
    const code = String(randomInt(1_000_000)).padStart(6, "0");
    const verdict = await store.write((tx) => this.#admit(tx, customer, request, code));
    if (verdict !== "send") return verdict === "sent";
    try {
      const { rejected } = await mailer.send({ to: [request.email], ...request.mailOf(code) });
      return rejected.length === 0;
    } catch (error) {
      if (!(error instanceof RapportError)) throw error;
      runtime.log.warn({ code: error.code }, "one-time code not sent");
      return false;
    }
  }

  /** Only the latest code counts, and each check of it is a try. */
  check(customer: Customer, code: string, messageId: string): Promise<CodeCheck> {
    const { store, runtime } = this.#deps;
    return store.write(async (tx) => {
      const row = await tx
        .selectFrom("email_codes")
        .selectAll()
        .where("customer_id", "=", customer.id)
        .orderBy("id", "desc")
        .executeTakeFirst();
      if (!row?.email) return { status: "none" };
      const proved = { status: "proved", email: customer.openJson<string>(row.email) } as const;
      if (row.proved_at !== null) return row.proved_by === messageId ? proved : { status: "none" };
      const isLive = row.tries < TRIES_A_CODE && runtime.now() < row.sent_at + CODE_HOLDS_MS;
      if (!isLive) return { status: "spent" };

      const isRight = this.#digest(row.id, code) === row.code;
      const proof = isRight && { proved_at: runtime.now(), proved_by: messageId };
      const change = { tries: row.tries + 1, ...proof };
      await tx.updateTable("email_codes").set(change).where("id", "=", row.id).execute();
      if (isRight) return proved;
      return { status: change.tries < TRIES_A_CODE ? "wrong" : "spent" };
    });
  }

  async #admit(tx: Tx, customer: Customer, { email, messageId }: CodeRequest, code: string) {
    const { runtime } = this.#deps;
    const now = runtime.now();
    const address = this.#digest("address", email);
    const outlived = now - DAY_MS - CODE_HOLDS_MS;
    await tx.deleteFrom("email_codes").where("sent_at", "<", outlived).execute();
    const recent = await tx
      .selectFrom("email_codes")
      .select(["customer_id", "address", "message_id"])
      .where((eb) => eb("customer_id", "=", customer.id).or("address", "=", address))
      .execute();
    const toAddress = recent.filter((row) => row.address === address);
    const forCustomer = recent.filter((row) => row.customer_id === customer.id);
    if (toAddress.some((row) => row.message_id === messageId)) return "sent";
    if (Math.max(toAddress.length, forCustomer.length) >= CODES_A_DAY) return "limited";

    const id = runtime.id("code");
    const row = { id, customer_id: customer.id, message_id: messageId, address, sent_at: now };
    const secrets = { email: customer.sealJson(email), code: this.#digest(id, code) };
    await tx
      .insertInto("email_codes")
      .values({ ...row, ...secrets, tries: 0, proved_at: null, proved_by: null })
      .execute();
    return "send";
  }

  #digest(purpose: string, text: string): string {
    const secret = this.#deps.customers.secret("email-codes");
    return createHmac("sha256", secret).update(`${purpose} ${text}`).digest("base64url");
  }
}
