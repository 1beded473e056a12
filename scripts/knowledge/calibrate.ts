// What each set scores when the weights of src/knowledge/confidence.ts are tuned, from zero, on
// other rows than those scored (five-fold), with the built-in models.
//   npx tsx scripts/knowledge/calibrate.ts DATA/knowledge/*
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { readQuestions } from "../../src/evals/knowledge.js";
import { findMatches, type Query, WEIGHED, withTexts } from "../../src/knowledge/candidates.js";
import {
  CALIBRATION,
  type Calibration,
  type Formula,
  judgeFor,
  logOdds,
} from "../../src/knowledge/confidence.js";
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
import { createJobs, runsMigrations } from "../../src/runs/index.js";
import { createRuntime } from "../../src/runtime.js";
import { openStore, type Store, storeMigrations } from "../../src/store/index.js";
import { detectLanguage } from "../../src/text/index.js";
import { cachedModels } from "../cached-models.js";
import { minimise } from "../minimise.js";

interface Row {
  hasAnswer: boolean;
  /** A gold document is among the first three. */
  found: boolean;
  evidence: Evidence;
}

const FOLDS = 5;
const STEPS = 120;
const NUDGE = 1e-4;
/** Keeps a weight small unless the rows insist. */
const DECAY = 0.0005;

const models = await cachedModels({ rerank: true });

async function rowsFor(store: Store, snapshot: Snapshot, text: string, gold: string[]) {
  const [vector] = (await models.embedder()?.embed([text])) ?? [];
  const reranker = models.reranker();
  if (!vector || !reranker || !text.trim()) return [];
  const query: Query = {
    text,
    language: detectLanguage(text),
    keywords: weighKeywords(text, snapshot.catalog.passages),
    audience: { staff: false, today: new Date().toISOString().slice(0, 10) },
    meaning: { vector, likeness: (cosine) => cosine },
  };
  const matches = await findMatches(snapshot, query, WEIGHED);
  const candidates = await withTexts(store.db, snapshot.catalog, matches.slice(0, WEIGHED));
  await rerankAsNeeded({ reranker, candidates, query, judge: judgeFor(query, matches) });
  const ranked = byEvidence(candidates);
  const documents = [...new Set(ranked.map(({ document }) => document.id))].slice(0, 3);
  return ranked.slice(0, 1).map((best) => ({
    hasAnswer: gold.length > 0,
    found: documents.some((id) => gold.includes(id)),
    evidence: evidenceOf(best, query, matches),
  }));
}

async function rowsOf(folder: string): Promise<Row[]> {
  const dir = mkdtempSync(join(tmpdir(), "rapport-calibrate-"));
  const runtime = createRuntime();
  const migrations = [...storeMigrations, ...runsMigrations, ...knowledgeMigrations];
  const store = await openStore({ dataDir: dir, migrations, runtime });
  const jobs = createJobs({ store, runtime });
  const settings = () => knowledgeSettings.parse({});
  const knowledge = createKnowledge({ runtime, store, jobs, models, settings, dir });
  await knowledge.add([join(folder, "docs.jsonl")]);
  await knowledge.embedAll();
  const snapshot = await followIndexes(store)(models.embedder()?.id);
  const rows: Row[] = [];
  for (const { text, gold } of await readQuestions(folder)) {
    rows.push(...(await rowsFor(store, snapshot, text, gold)));
  }
  await store.close();
  rmSync(dir, { recursive: true });
  return rows;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

type Verdict = Row & { answered: boolean };

function balanced(rows: Verdict[]): string {
  const answers = rows
    .filter((row) => row.hasAnswer)
    .map((row) => Number(row.found && row.answered));
  const abstains = rows.filter((row) => !row.hasAnswer).map((row) => Number(!row.answered));
  return (50 * (mean(answers) + mean(abstains))).toFixed(1);
}

function verdicts(rows: Row[], calibration: Calibration): Verdict[] {
  return rows.map((row) => ({ ...row, answered: logOdds(row.evidence, calibration) >= 0 }));
}

/** Each set counts the same, and within it so do answerable and unanswerable questions. */
function loss(sets: Row[][], calibration: Calibration): number {
  const surprise = (rows: Row[], sign: number): number =>
    mean(rows.map(({ evidence }) => Math.log1p(Math.exp(-sign * logOdds(evidence, calibration)))));
  const ofSet = (rows: Row[]): number =>
    surprise(
      rows.filter((row) => row.found),
      1,
    ) +
    surprise(
      rows.filter((row) => !row.hasAnswer),
      -1,
    );
  return mean(sets.map(ofSet));
}

function tune(sets: Row[][]): Calibration {
  const calibration: Calibration = structuredClone(CALIBRATION);
  const slots = Object.values(calibration).flatMap((formula) =>
    (Object.keys(formula) as (keyof Formula)[]).map((name) => ({ formula, name })),
  );
  const lossAt = (weights: number[]): number => {
    for (const [index, { formula, name }] of slots.entries()) formula[name] = weights[index] ?? 0;
    return loss(sets, calibration);
  };
  const best = minimise(slots.length, STEPS, (weights) => {
    const here = lossAt(weights);
    return weights.map(
      (weight, at) => (lossAt(weights.with(at, weight + NUDGE)) - here) / NUDGE + DECAY * weight,
    );
  });
  lossAt(best);
  return calibration;
}

const sets: Row[][] = [];
const folders = process.argv.slice(2);
for (const folder of folders) sets.push(await rowsOf(folder));
const folds = Array.from({ length: FOLDS }, (_, fold) =>
  tune(sets.map((rows) => rows.filter((_row, at) => at % FOLDS !== fold))),
);
const heldOut = (rows: Row[]): Verdict[] =>
  folds.flatMap((tuned, fold) =>
    verdicts(
      rows.filter((_row, at) => at % FOLDS === fold),
      tuned,
    ),
  );
console.table(
  sets.map((rows, index) => ({
    set: basename(folders[index] ?? ""),
    shipped: balanced(verdicts(rows, CALIBRATION)),
    "five-fold": balanced(heldOut(rows)),
  })),
);
