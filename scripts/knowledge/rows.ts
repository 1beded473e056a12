import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { findMatches, type Query, WEIGHED, withTexts } from "../../src/knowledge/candidates.js";
import { judgeFor } from "../../src/knowledge/confidence.js";
import { type Evidence, evidenceOf } from "../../src/knowledge/evidence.js";
import {
  createKnowledge,
  knowledgeMigrations,
  knowledgeSettings,
} from "../../src/knowledge/index.js";
import { followIndexes, type Snapshot } from "../../src/knowledge/indexes.js";
import { weighKeywords } from "../../src/knowledge/keywords.js";
import { byEvidence } from "../../src/knowledge/ranking.js";
import { rerankAsNeeded } from "../../src/knowledge/rerank.js";
import type { Reranker } from "../../src/models/types.js";
import { createJobs, runsMigrations } from "../../src/runs/index.js";
import { createRuntime } from "../../src/runtime.js";
import { openStore, type Store, storeMigrations } from "../../src/store/index.js";
import { detectLanguage } from "../../src/text/index.js";
import { cachedModels } from "../cached-models.js";
import type { Collection, Question } from "./collections.js";

/** What a search knew of its best passage. */
export interface Finding {
  /** A gold document is among the first three. In a folder of a few files, it must be the first. */
  found: boolean;
  evidence: Evidence;
}

export interface Row {
  place: number;
  hasAnswer: boolean;
  reranked: Finding;
  /** With no reranker. */
  unread: Finding;
}

const models = await cachedModels({ rerank: true });

async function rowFor(
  { store, snapshot, folder }: { store: Store; snapshot: Snapshot; folder?: string },
  { text, gold, place }: Question,
): Promise<Row[]> {
  const [vector] = await models.builtInEmbedder().embed([text]);
  if (!vector) return [];
  const query: Query = {
    text,
    language: detectLanguage(text),
    keywords: weighKeywords(text, snapshot.catalog.passages),
    audience: { staff: false, today: new Date().toISOString().slice(0, 10) },
    meaning: { vector, likeness: (cosine) => cosine },
  };
  const matches = await findMatches(snapshot, query, WEIGHED);
  const candidates = await withTexts(store.db, snapshot.catalog, matches.slice(0, WEIGHED));
  const [first] = candidates;
  if (!first) return [];
  const finding = (): Finding => {
    const ranked = byEvidence(candidates);
    const ids = ranked.map(({ document }) => (folder ? parse(document.id).name : document.id));
    return {
      found: [...new Set(ids)].slice(0, folder ? 1 : 3).some((id) => gold.includes(id)),
      evidence: evidenceOf(ranked[0] ?? first, query, matches),
    };
  };
  const unread = finding();
  const reranker = models.reranker() as Reranker;
  await rerankAsNeeded({ reranker, candidates, query, judge: judgeFor(query, matches) });
  return [{ place, hasAnswer: gold.length > 0, unread, reranked: finding() }];
}

/** Indexes the collection in a temporary database, and asks it its questions. */
export async function rowsOf({ documents, folder, questions }: Collection): Promise<Row[]> {
  const dir = mkdtempSync(join(tmpdir(), "rapport-calibrate-"));
  const file = join(dir, "docs.jsonl");
  writeFileSync(file, documents.map((document) => JSON.stringify(document)).join("\n"));
  const runtime = createRuntime();
  const migrations = [...storeMigrations, ...runsMigrations, ...knowledgeMigrations];
  const store = await openStore({ dataDir: dir, migrations, runtime });
  const jobs = createJobs({ store, runtime });
  const settings = () => knowledgeSettings.parse({});
  const knowledge = createKnowledge({ runtime, store, jobs, models, settings, dir });
  await knowledge.add([folder ?? file]);
  await knowledge.embedAll();
  const snapshot = await followIndexes(store)(models.builtInEmbedder().id);
  const rows: Row[] = [];
  for (const question of questions) {
    rows.push(...(await rowFor({ store, snapshot, folder }, question)));
  }
  await store.close();
  rmSync(dir, { recursive: true });
  return rows;
}
