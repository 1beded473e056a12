import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import type { Stage } from "../../src/knowledge/answers/confidence.js";
import { findCandidates, judge, rerank, type Verdict } from "../../src/knowledge/answers/judge.js";
import { rememberedMeanings } from "../../src/knowledge/answers/meanings.js";
import { wordsAround } from "../../src/knowledge/answers/quote.js";
import type { Case } from "../../src/knowledge/answers/signals.js";
import { type Candidate, type Query, wordsOfQuestion } from "../../src/knowledge/candidates.js";
import {
  createKnowledge,
  knowledgeMigrations,
  knowledgeSettings,
} from "../../src/knowledge/index.js";
import { followIndexes } from "../../src/knowledge/indexes.js";
import { UNSCALED } from "../../src/knowledge/likeness.js";
import type { Reranker } from "../../src/models/types.js";
import { createJobs, runsMigrations } from "../../src/runs/index.js";
import { createRuntime } from "../../src/runtime.js";
import { openStore, storeMigrations } from "../../src/store/index.js";
import { fold } from "../../src/text/index.js";
import { cachedModels } from "../cached-models.js";
import type { Collection } from "./collections.js";

/** How many passages `rapport eval knowledge` asks for. */
const TOP = 10;

/** What a search knew at one stage. */
export interface Finding {
  shortlist: (Case & { document: string; isRight: boolean })[];
  /** The documents of the passages that words and vectors found, best first. */
  documents: string[];
}

export interface Row extends Record<Stage, Finding> {
  text: string;
  gold: string[];
  place: number;
  /** The size of its collection, in passages. */
  passages: number;
  /** In a folder of a few files, the first quote must be right. Elsewhere, one of three documents. */
  isStrict: boolean;
}

const models = await cachedModels({ rerank: true });
const likeness = UNSCALED;
const meaningsOfExcerpts = rememberedMeanings();

function findingOf(
  verdict: Verdict,
  candidates: Candidate[],
  collection: Collection,
  gold: string[],
): Finding {
  const documentOf = ({ document }: Candidate): string =>
    collection.folder ? parse(document.id).name : document.id;
  const shortlist = verdict.shortlist.map((judged) => {
    const { signals, kind, isForeign, isChinese, passage } = judged;
    const document = documentOf(passage);
    const isRight = collection.shop
      ? gold.some((phrase) => fold(wordsAround(judged)).includes(fold(phrase)))
      : gold.includes(document);
    return { signals, kind, isForeign, isChinese, document, isRight };
  });
  return { shortlist, documents: candidates.map(documentOf) };
}

async function indexed({ documents, folder, shop }: Collection, dir: string) {
  const lines = documents.map((document) => JSON.stringify(document)).join("\n");
  const files = Object.entries(shop?.files ?? { "docs.jsonl": lines });
  for (const [name, text] of files) writeFileSync(join(dir, name), text);
  const runtime = createRuntime();
  const migrations = [...storeMigrations, ...runsMigrations, ...knowledgeMigrations];
  const store = await openStore({ dataDir: dir, migrations, runtime });
  const jobs = createJobs({ store, runtime });
  const settings = () => knowledgeSettings.parse({});
  const knowledge = createKnowledge({ runtime, store, jobs, models, settings, dir });
  await knowledge.add(folder ? [folder] : files.map(([name]) => join(dir, name)));
  for (const [question = "", answer = ""] of shop?.pins ?? [])
    await knowledge.pin(question, answer);
  await knowledge.embedAll();
  return store;
}

/** Indexes the collection in a temporary database, and asks it its questions. */
export async function rowsOf(collection: Collection): Promise<Row[]> {
  const dir = mkdtempSync(join(tmpdir(), "rapport-calibrate-"));
  const store = await indexed(collection, dir);
  const embedder = models.builtInEmbedder();
  const snapshot = await followIndexes(store)(embedder.id);
  const audience = { staff: false, today: new Date().toISOString().slice(0, 10) };
  const rows: Row[] = [];
  for (const { text, gold, place } of collection.questions) {
    const [vector] = (await embedder.embed([text])) as [Float32Array];
    const words: Query = { ...wordsOfQuestion(text, snapshot.catalog), audience };
    const query: Query = { ...words, meaning: { vector, likeness } };
    const byWords = await findCandidates(store.db, snapshot, words, TOP);
    const found = await findCandidates(store.db, snapshot, query, TOP);
    const keywords = await judge(byWords, { embedder: undefined, likeness, meaningsOfExcerpts });
    const meaning = await judge(found, { embedder, likeness, meaningsOfExcerpts });
    const reranked = await rerank(meaning, query, models.reranker() as Reranker);
    rows.push({
      text,
      gold,
      place,
      passages: found.collection,
      isStrict: collection.documents.length === 0,
      keywords: findingOf(keywords, byWords.candidates, collection, gold),
      meaning: findingOf(meaning, found.candidates, collection, gold),
      reranked: findingOf(reranked, found.candidates, collection, gold),
    });
  }
  await store.close();
  rmSync(dir, { recursive: true });
  return rows;
}
