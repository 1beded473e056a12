import type { DocumentInfo } from "../../../knowledge/index.js";
import type { Db, Tx } from "../../../store/types.js";
import { type Item, openTurns, readItems, searchesIn, unchanged } from "./items.js";
import type { FixParts } from "./parts.js";
import type { FixKind } from "./tables.js";

const BATCH = 50;

/** Open turns whose question has not been searched for in this version of the documents. */
export function unchecked(db: Db, kind: FixKind, version: string) {
  return openTurns(db, kind).where((eb) =>
    eb("check.version", "is", null).or("check.version", "!=", version),
  );
}

/** Searches for open questions again, and clears those that have got an answer. */
export class Clearing {
  /** The document that answers a question, if any does. Many ask in the very same words. */
  readonly #answers = new Map<string, DocumentInfo | undefined>();

  /** Once `signal` is aborted, what is left waits for the next pass. */
  constructor(
    private readonly parts: FixParts,
    private readonly version: string,
    private readonly signal: AbortSignal,
  ) {}

  /** Every unchecked turn of a kind, newest first. */
  async checkAll(kind: FixKind): Promise<void> {
    const due = unchecked(this.parts.store.db, kind, this.version).orderBy("turns.id", "desc");
    let before: string | undefined = "~";
    while (before !== undefined && !this.signal.aborted) {
      const rows: { id: string }[] = await due
        .where("turns.id", "<", before)
        .limit(BATCH)
        .execute();
      await this.check(
        kind,
        rows.map(({ id }) => id),
      );
      before = rows.at(-1)?.id;
    }
  }

  /** Gives those of the turns that it cleared. */
  async check(kind: FixKind, turnIds: string[]): Promise<string[]> {
    if (turnIds.length === 0 || this.signal.aborted) return [];
    const { store } = this.parts;
    const due = await unchecked(store.db, kind, this.version)
      .where("turns.id", "in", turnIds)
      .limit(BATCH)
      .execute();
    const answered: Item[] = [];
    const open: Item[] = [];
    for (const item of await readItems(
      this.parts,
      kind,
      due.map(({ id }) => id),
    )) {
      if (this.signal.aborted) break;
      ((await this.#isAnswered(item)) ? answered : open).push(item);
    }
    if (answered.length + open.length === 0) return [];
    await store.write(async (tx) => {
      await recordChecks(tx, answered, this.version, true);
      await recordChecks(tx, open, this.version, false);
    });
    return answered.map(({ turn }) => turn.id);
  }

  /** What the customer was offered then, to no avail, is no answer now. */
  async #isAnswered(item: Item): Promise<boolean> {
    const document = await this.#answerTo(item);
    if (!document) return false;
    const isNewer = document.updatedAt > item.turn.at;
    if (item.kind === "unanswered") {
      return isNewer || !(await titlesFoundFor(this.parts.store.db, item)).includes(document.title);
    }
    return isNewer && !item.reply?.sources?.some((source) => source.document === document.id);
  }

  async #answerTo({ question, scope }: Item): Promise<DocumentInfo | undefined> {
    const { knowledge } = this.parts;
    const key = JSON.stringify([question, scope]);
    if (!this.#answers.has(key)) {
      const { answerable, quotes } = await knowledge.search(question, { scope });
      const id = answerable ? quotes[0]?.passage.document : undefined;
      this.#answers.set(key, id === undefined ? undefined : await knowledge.find(id));
    }
    return this.#answers.get(key);
  }
}

/** The chat model may have found no answer in them, or the customer have said so a turn later. */
async function titlesFoundFor(db: Db, { customer, turn }: Item): Promise<string[]> {
  const turns = await db
    .selectFrom("turns")
    .select("trace")
    .where("conversation_id", "=", turn.conversation_id)
    .where("last_offset", "<=", turn.last_offset)
    .orderBy("last_offset", "desc")
    .limit(2)
    .execute();
  return turns
    .flatMap((each) => searchesIn(customer, each))
    .flatMap(({ answerable, passages }) => (answerable ? (passages[0]?.title ?? []) : []));
}

export async function recordChecks(
  tx: Tx,
  items: Item[],
  version: string,
  isAnswered: boolean,
): Promise<void> {
  const outcome = { version, answered: Number(isAnswered) };
  const rows = (await unchanged(tx, items)).map(({ kind, turn }) => ({
    turn_id: turn.id,
    customer_id: turn.customer_id,
    kind,
    ...outcome,
  }));
  if (rows.length === 0) return;
  await tx
    .insertInto("fix_checks")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["turn_id", "kind"])
        .doUpdateSet(outcome)
        .where("fix_checks.answered", "=", 0),
    )
    .execute();
  const ids = rows
    .filter(({ kind }) => isAnswered && kind === "unanswered")
    .map((row) => row.turn_id);
  if (ids.length > 0) await tx.deleteFrom("fix_questions").where("turn_id", "in", ids).execute();
}
