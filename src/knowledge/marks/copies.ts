import { pacer } from "../../pacing.js";
import type { Db } from "../../store/types.js";
import { chunksOf, type Draft } from "../prepare.js";
import type { Source } from "../source.js";
import { phrasesIn, repeatsMostOf } from "./sketch.js";

async function phrasesOf(passages: Iterable<{ text: string }>): Promise<Set<number>> {
  const pace = pacer();
  const phrases = new Set<number>();
  for (const { text } of passages) {
    for (const phrase of phrasesIn(text)) phrases.add(phrase);
    await pace();
  }
  return phrases;
}

/** A file that marks some of its rows or lines has said that the others are public. */
async function staffOnlyElsewhere(db: Db, { name, id }: Source) {
  const indexed = await db
    .selectFrom("knowledge_documents")
    .select(["id", "sketch"])
    .where("staff_only", "=", 1)
    .where("source", "!=", name)
    .execute();
  const withheld = await db.selectFrom("knowledge_withheld").select(["id", "sketch"]).execute();
  return [...indexed, ...withheld].filter((row) => row.sketch && !row.id.startsWith(`${id}#`));
}

/** By the id of each draft that repeats most of a staff-only document, the id of that document. */
export async function findOriginals(
  db: Db,
  source: Source,
  drafts: Draft[],
): Promise<Map<string, string>> {
  const originals = new Map<string, string>();
  if (drafts.length === 0 || source.origin === "pin") return originals;
  const candidates = await staffOnlyElsewhere(db, source);
  if (candidates.length === 0) return originals;
  for (const draft of drafts) {
    const phrases = await phrasesOf(chunksOf(draft));
    const repeated = candidates.filter(({ sketch }) => repeatsMostOf(sketch, phrases));
    if (repeated.length === 0) continue;
    // What its public copy repeats already was published on purpose, or was public first.
    const passages = db.selectFrom("knowledge_passages").select("text");
    const before = await phrasesOf(await passages.where("document_id", "=", draft.id).execute());
    const original = repeated.find(({ sketch }) => !repeatsMostOf(sketch, before));
    if (original) originals.set(draft.id, original.id);
  }
  return originals;
}
