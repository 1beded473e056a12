import { DAY_MS, MINUTE_MS } from "../durations.js";
import type { Runtime } from "../runtime.js";
import type { Store, Tables, Tx } from "../store/types.js";
import { UnauthorizedError } from "./errors.js";
import { normalEmail } from "./people.js";
import { hashToken, matchesPassword, newToken } from "./secrets.js";
import type { StaffCaller } from "./types.js";

const LINK_MS = 30 * MINUTE_MS;
const SESSION_MS = 14 * DAY_MS;

export interface Issued {
  token: string;
  expiresAt: number;
}

/** How people sign in: by a link that works once, or by their password. */
export class Sessions {
  readonly #store: Store;
  readonly #runtime: Runtime;

  constructor({ store, runtime }: { store: Store; runtime: Runtime }) {
    this.#store = store;
    this.#runtime = runtime;
  }

  /** The token is in the fragment, which browsers keep out of requests and so out of logs. */
  async link(personId: string, serverUrl: string): Promise<{ url: string; expiresAt: number }> {
    const { token, expiresAt } = await this.#store.write((tx) => this.#issue(tx, personId, "link"));
    return { url: `${serverUrl}/sign-in#${token}`, expiresAt };
  }

  openByLink(token: string): Promise<Issued> {
    return this.#store.write(async (tx) => {
      const link = await tx
        .deleteFrom("sign_ins")
        .where("token_hash", "=", hashToken(token))
        .where("kind", "=", "link")
        .where("expires_at", ">", this.#runtime.now())
        .returning("person_id")
        .executeTakeFirst();
      if (link) return this.#issue(tx, link.person_id, "link_session");
      throw new UnauthorizedError("invalid_link", "This link has expired, or has been used.", {
        fix: "Ask an admin for another, or run `rapport people link`.",
      });
    });
  }

  async openByPassword(email: string, password: string): Promise<Issued> {
    const person = await this.#store.db
      .selectFrom("people")
      .select(["id", "password_hash"])
      .where("email", "=", normalEmail(email))
      .executeTakeFirst();
    const matches = await matchesPassword(password, person?.password_hash ?? null);
    if (!person || !matches) {
      throw new UnauthorizedError("wrong_password", "The email address or the password is wrong.");
    }
    return this.#store.write((tx) => this.#issue(tx, person.id, "session"));
  }

  async callerOf(token: string): Promise<StaffCaller | undefined> {
    const row = await this.#store.db
      .selectFrom("sign_ins")
      .innerJoin("people", "people.id", "sign_ins.person_id")
      .select(["id", "name", "role", "kind"])
      .where("token_hash", "=", hashToken(token))
      .where("kind", "!=", "link")
      .where("expires_at", ">", this.#runtime.now())
      .executeTakeFirst();
    if (!row) return undefined;
    const { kind, ...person } = row;
    return { ...person, session: { token, byLink: kind === "link_session" } };
  }

  async close(token: string): Promise<void> {
    await this.#store.write((tx) =>
      tx.deleteFrom("sign_ins").where("token_hash", "=", hashToken(token)).execute(),
    );
  }

  async #issue(tx: Tx, personId: string, kind: Tables["sign_ins"]["kind"]): Promise<Issued> {
    const token = newToken(kind === "link" ? "rl" : "rs");
    const expiresAt = this.#runtime.now() + (kind === "link" ? LINK_MS : SESSION_MS);
    await tx
      .insertInto("sign_ins")
      .values({ token_hash: hashToken(token), person_id: personId, kind, expires_at: expiresAt })
      .execute();
    return { token, expiresAt };
  }
}
