import type { Embedder } from "../../../models/types.js";
import { pacer } from "../../../pacing.js";
import { dot, quantize } from "../../../search/index.js";
import { createLeases } from "../../../store/index.js";
import type { Tx } from "../../../store/types.js";
import { detectLanguage, type Language } from "../../../text/index.js";
import { recordChecks } from "./clearing.js";
import { type Groups, GroupsByMeaning, GroupsByWords, type Worded } from "./grouping.js";
import { type Item, openTurns, readItems, unchanged, withCustomers } from "./items.js";
import type { FixParts } from "./parts.js";

const BATCH = 64;
/** A new question is compared with this many of the latest. */
const COMPARED = 5000;

/** As it is sealed in `fix_questions`. */
export interface Question {
  text: string;
  language: Language;
  scope: string | null;
  /** Quantized, in base64. */
  vector?: string | undefined;
}

type Placed = Item & { group: string; body: Question };

/** The groups of each scope. One question in two hotels may need two answers. */
type GroupsIn = (scope: string | null) => Groups;

/** Open questions with no group, or with one from before this embedder was there. */
export function ungrouped({ store, models }: FixParts, embedder = models.builtInEmbedder()) {
  return openTurns(store.db, "unanswered")
    .leftJoin("fix_questions as question", "question.turn_id", "turns.id")
    .where((eb) => {
      const isNew = eb("question.turn_id", "is", null);
      return embedder ? isNew.or("question.model", "!=", embedder.id) : isNew;
    });
}

/** Puts new questions in their groups, newest first. It does nothing while another caller does. */
export async function groupQuestions(
  parts: FixParts,
  { batches = Infinity, signal }: { batches?: number; signal?: AbortSignal },
): Promise<void> {
  const { store, models } = parts;
  const embedder = models.builtInEmbedder();
  const waiting = ungrouped(parts, embedder).orderBy("turns.id", "desc").limit(BATCH);
  if (!(await waiting.executeTakeFirst())) return;
  const leases = createLeases(parts);
  const lease = await store.write((tx) => leases.acquire(tx, "fixes.group"));
  if (!lease) return;
  const renewal = leases.keepAlive(lease);
  try {
    const groupsIn = await loadGroups(parts, embedder);
    for (let done = 0; done < batches; done++) {
      signal?.throwIfAborted();
      const ids = (await waiting.execute()).map(({ id }) => id);
      const items = await readItems(parts, "unanswered", ids);
      if (items.length === 0) return;
      const placed = await place(parts, items, groupsIn, embedder);
      await store.write(async (tx) => {
        await leases.verify(tx, lease);
        await save(tx, await unchanged(tx, placed), embedder?.id ?? "");
        // Forgetting may have left nothing to answer.
        await recordChecks(
          tx,
          items.filter(({ question }) => !question),
          "",
          true,
        );
      });
    }
  } finally {
    renewal.stop();
    await store.write((tx) => leases.release(tx, lease));
  }
}

async function loadGroups(
  { store, customers }: FixParts,
  embedder: Embedder | undefined,
): Promise<GroupsIn> {
  const byScope = new Map<string | null, Groups>();
  const groupsIn: GroupsIn = (scope) => {
    const groups = byScope.get(scope) ?? (embedder ? new GroupsByMeaning() : new GroupsByWords());
    byScope.set(scope, groups);
    return groups;
  };
  const latest = store.db.selectFrom("fix_questions").selectAll().orderBy("turn_id", "desc");
  const comparable = embedder ? latest.where("model", "=", embedder.id) : latest;
  const rows = await comparable.limit(COMPARED).execute();
  const pace = pacer();
  for (const { customer, row } of await withCustomers(customers, rows.reverse())) {
    const question = customer.openJson<Question>(row.body);
    groupsIn(question.scope).add(row.group_id, wordedOf(question));
    await pace();
  }
  return groupsIn;
}

async function place(
  { runtime }: FixParts,
  items: Item[],
  groupsIn: GroupsIn,
  embedder: Embedder | undefined,
): Promise<Placed[]> {
  const asked = items.filter(({ question }) => question).reverse();
  const texts = asked.map(({ question }) => question);
  const vectors = (await embedder?.embed(texts, "bulk")) ?? [];
  const pace = pacer();
  const placed: Placed[] = [];
  for (const [at, item] of asked.entries()) {
    const { question: text, scope } = item;
    const vector = vectors[at] && Buffer.from(quantize(vectors[at])).toString("base64");
    const body = { text, language: detectLanguage(text), scope, vector };
    const worded = wordedOf(body);
    const group = groupsIn(scope).closest(worded) ?? runtime.id("group");
    groupsIn(scope).add(group, worded);
    placed.push({ ...item, group, body });
    await pace();
  }
  return placed;
}

async function save(tx: Tx, placed: Placed[], model: string): Promise<void> {
  if (placed.length === 0) return;
  const ids = placed.map(({ turn }) => turn.id);
  const stillOpen = await openTurns(tx, "unanswered").where("turns.id", "in", ids).execute();
  const rows = placed
    .filter(({ turn }) => stillOpen.some(({ id }) => id === turn.id))
    .map(({ turn, customer, group, body }) => ({
      turn_id: turn.id,
      customer_id: customer.id,
      conversation_id: turn.conversation_id,
      group_id: group,
      model,
      at: turn.at,
      body: customer.sealJson(body),
    }));
  await tx.deleteFrom("fix_questions").where("turn_id", "in", ids).execute();
  if (rows.length > 0) await tx.insertInto("fix_questions").values(rows).execute();
}

function wordedOf({ text, language, vector }: Question): Worded {
  if (!vector) return { text, language };
  const numbers = new Float32Array(new Int8Array(Buffer.from(vector, "base64")));
  const length = Math.sqrt(dot(numbers, numbers)) || 1;
  return { text, language, vector: numbers.map((number) => number / length) };
}
