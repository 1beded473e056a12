// Tunes the weights in src/knowledge/confidence.ts on labelled sets with the built-in models, and
// shows what each set scores when they are tuned on the others. Tuning starts from the shipped weights.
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
import { realModels } from "../../testing/local-models.js";

interface Row {
  hasAnswer: boolean;
  /** A gold document is among the first three. */
  found: boolean;
  evidence: Evidence;
}

const STEPS = 1500;
/** Points of `balanced` that it costs to move a weight by its own size. */
const INERTIA = 0.4;

const models = await realModels();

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

/** With a finite `sharpness`, a row near the threshold counts in part, so that small steps tell. */
function balanced(rows: Row[], calibration: Calibration, sharpness: number): number {
  const answered = ({ evidence }: Row): number =>
    1 / (1 + Math.exp(-sharpness * logOdds(evidence, calibration)));
  const answers = rows.filter((row) => row.hasAnswer).map((row) => (row.found ? answered(row) : 0));
  const abstains = rows.filter((row) => !row.hasAnswer).map((row) => 1 - answered(row));
  return 50 * (mean(answers) + mean(abstains));
}

function tune(sets: Row[][]): Calibration {
  const calibration: Calibration = structuredClone(CALIBRATION);
  const weights = Object.values(calibration).flatMap((formula) =>
    (Object.entries(formula) as [keyof Formula, number][]).map(([name, start]) => ({
      formula,
      name,
      start,
    })),
  );
  const drift = ({ formula, name, start }: (typeof weights)[number]): number =>
    (((formula[name] ?? 0) - start) / start) ** 2;
  const worth = (): number =>
    mean(sets.map((rows) => balanced(rows, calibration, 4))) -
    INERTIA * weights.length * mean(weights.map(drift));
  let best = worth();
  for (let step = 0; step < STEPS; step++) {
    const weight = weights[step % weights.length];
    if (!weight) break;
    const before = weight.formula[weight.name] ?? 0;
    const size = 0.1 * Math.sin(step) * weight.start;
    weight.formula[weight.name] = Math.round(100 * (before + size)) / 100;
    const now = worth();
    if (now > best) best = now;
    else weight.formula[weight.name] = before;
  }
  return calibration;
}

const sets = new Map<string, Row[]>();
for (const folder of process.argv.slice(2)) sets.set(basename(folder), await rowsOf(folder));
const tuned = tune([...sets.values()]);
const scored = (rows: Row[], calibration: Calibration): string =>
  balanced(rows, calibration, Number.POSITIVE_INFINITY).toFixed(1);
console.table(
  [...sets].map(([set, rows]) => ({
    set,
    shipped: scored(rows, CALIBRATION),
    tuned: scored(rows, tuned),
    "tuned on the others": scored(rows, tune([...sets.values()].filter((other) => other !== rows))),
  })),
);
console.log(tuned);
