import { createSecretKey } from "node:crypto";
import type { Runtime } from "../runtime.js";
import { decrypt, encrypt } from "../store/customers/cipher.js";
import {
  bumpVersion,
  type Customers,
  type Db,
  readVersion,
  type Store,
  type Tx,
} from "../store/index.js";
import type { WorkspaceFiles } from "../workspace/index.js";
import type { CheckFailure, Place, VersionEntry } from "./types.js";

export interface StoredVersion extends VersionEntry {
  files: WorkspaceFiles;
}

export interface StoredDraft {
  revision: number;
  files: WorkspaceFiles;
  authors: string[];
  clashes: Place[];
  /** What held this revision back, when someone last tried to publish it. */
  failures?: CheckFailure[];
}

/** Where files come in from, and how far they have been taken in. */
export interface Source {
  /** Since `rapport apply`, no process takes in its own folder. */
  isApplied: boolean;
  /** The files last taken in: the common version of the next merge. */
  base: WorkspaceFiles;
  /** What `rapport pull` has written since, by folder. For that folder it replaces `base`. */
  pulled: Record<string, WorkspaceFiles>;
  /** Files that clash with the live version, and wait for someone to choose. */
  waiting?: { files: WorkspaceFiles; base: WorkspaceFiles; origin: "folder" | "apply" };
}

export interface State {
  live: StoredVersion;
  draft: StoredDraft;
  source: Source;
}

const COUNTER = "settings";
const CONTEXT = Buffer.from("settings");
/** An edit is merged against the revision that it began on, so old ones are kept for a while. */
const REVISIONS_KEPT = 200;

/** It needs no key, and is false of a database that has yet to be upgraded. */
export async function hasVersions({ db }: Store): Promise<boolean> {
  return (await readVersion(db, COUNTER)) > 0;
}

/** The three tables. A write takes the caller's transaction, which decides what belongs together. */
export class Storage {
  readonly #key;
  readonly #runtime: Runtime;
  #cached: { counter: number; state: State | undefined } | undefined;

  constructor({ customers, runtime }: { customers: Customers; runtime: Runtime }) {
    this.#key = createSecretKey(customers.secret("settings"));
    this.#runtime = runtime;
  }

  /** Undefined until the first version is made. It costs one small query while nothing changes. */
  async state(db: Db): Promise<State | undefined> {
    const counter = await readVersion(db, COUNTER);
    if (this.#cached?.counter === counter) return this.#cached.state;
    const state = await this.read(db);
    // A write between the reads would pair one version with another's draft.
    if (counter !== (await readVersion(db, COUNTER))) return this.state(db);
    this.#cached = { counter, state };
    return state;
  }

  /** `state` for use inside a transaction, which may yet be rolled back and so is never cached. */
  async read(db: Db): Promise<State | undefined> {
    const [live] = await this.versions(db, { limit: 1 });
    const draft = await this.draft(db);
    const source = await db.selectFrom("settings_source").select("body").executeTakeFirst();
    return live && draft && source && { live, draft, source: this.#open<Source>(source.body) };
  }

  /** Newest first. */
  async versions(db: Db, page: { upTo?: number; limit: number }): Promise<StoredVersion[]> {
    const rows = await db
      .selectFrom("settings_versions")
      .select(["number", "created_at as at", "author", "origin", "body"])
      .where("number", "<=", page.upTo ?? Number.MAX_SAFE_INTEGER)
      .orderBy("number", "desc")
      .limit(page.limit)
      .execute();
    return rows.map(({ body, ...row }) => ({ ...this.#open<StoredVersion>(body), ...row }));
  }

  /** The newest, unless a revision is named. */
  async draft(db: Db, revision?: number): Promise<StoredDraft | undefined> {
    const row = await db
      .selectFrom("settings_drafts")
      .select("body")
      .$if(revision !== undefined, (query) => query.where("revision", "=", revision ?? 0))
      .orderBy("revision", "desc")
      .limit(1)
      .executeTakeFirst();
    return row && this.#open<StoredDraft>(row.body);
  }

  async addVersion(tx: Tx, version: Omit<StoredVersion, "at">): Promise<void> {
    const { number, author, origin, ...body } = version;
    const row = { number, author, origin, created_at: this.#runtime.now(), body: this.#seal(body) };
    await tx.insertInto("settings_versions").values(row).execute();
    await bumpVersion(tx, COUNTER);
  }

  async putDraft(tx: Tx, draft: StoredDraft): Promise<void> {
    const { revision } = draft;
    await tx
      .deleteFrom("settings_drafts")
      .where((eb) => eb("revision", "=", revision).or("revision", "<=", revision - REVISIONS_KEPT))
      .execute();
    await tx
      .insertInto("settings_drafts")
      .values({ revision, body: this.#seal(draft) })
      .execute();
    await bumpVersion(tx, COUNTER);
  }

  async putSource(tx: Tx, source: Source): Promise<void> {
    await tx.deleteFrom("settings_source").execute();
    await tx
      .insertInto("settings_source")
      .values({ id: 1, body: this.#seal(source) })
      .execute();
    await bumpVersion(tx, COUNTER);
  }

  /** What 0.1.0's `rapport apply` stored. A migration cannot move it, having no key to seal it. */
  async takePublishedFiles(tx: Tx): Promise<WorkspaceFiles | undefined> {
    const rows = await tx.deleteFrom("published_files").returningAll().execute();
    return rows.length > 0 ? new Map(rows.map(({ path, text }) => [path, text])) : undefined;
  }

  #seal(value: unknown): string {
    const json = JSON.stringify(value, (_, inner) =>
      inner instanceof Map ? { $files: [...inner] } : inner,
    );
    return encrypt(this.#key, Buffer.from(json), CONTEXT).toString("base64");
  }

  #open<T>(sealed: string): T {
    const json = decrypt(this.#key, Buffer.from(sealed, "base64"), CONTEXT);
    if (!json) throw new Error("The stored settings cannot be decrypted.");
    return JSON.parse(json.toString(), (_, inner) =>
      inner?.$files ? new Map(inner.$files) : inner,
    );
  }
}
