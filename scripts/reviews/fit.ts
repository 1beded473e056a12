// npx tsx scripts/reviews/fit.ts DATA/reviews [--cross-validate]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Classifier, fitClassifier, saveClassifier } from "../../src/classify/index.js";
import { type StarFigures, starFigures } from "../../src/evals/reviews.js";
import {
  type Calibration,
  FILES,
  type Head,
  sentimentOf,
  signsOf,
  starsFrom,
} from "../../src/reviews/analyse/judge.js";
import { inputOf } from "../../src/reviews/analyse/pieces.js";
import type { Language } from "../../src/text/index.js";
import { calibrate, type Observed } from "./calibrate.js";
import { embedRows, publicRows, type Row, writtenRows } from "./training.js";

const CREDIT =
  "Fitted on CEBaB (Abraham et al. 2022, CC BY 4.0), ASAP (Bu et al. 2021, Apache-2.0) and model-labelled examples.";
const FOLDS = 5;
const PULL = { toZero: 0.002, toShared: 0.005 };
/** More than half of the English rows have two stars, which reviews at large do not. */
const ENGLISH_WEIGHT = [0.8, 0.4, 1, 1, 1];
const WRITTEN_WEIGHT = { classifier: 2, calibration: 0.4 };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { "cross-validate": { type: "boolean" } },
});
const [folder] = positionals;
if (!folder) throw new Error("Give the folder with cebab-en.train.jsonl and asap-zh.jsonl.");

const written = writtenRows();
const english = await publicRows(join(folder, "cebab-en.train.jsonl"));
const chinese = await publicRows(join(folder, "asap-zh.jsonl"));
const embedder = await embedRows([...written, ...english, ...chinese]);

function weightOf(row: Row, use: keyof typeof WRITTEN_WEIGHT): number {
  if (row.origin === "written") return WRITTEN_WEIGHT[use];
  return row.language === "en" ? (ENGLISH_WEIGHT[row.stars - 1] ?? 1) : 1;
}

function fitOn(rows: Row[]): Promise<Classifier> {
  const examples = rows.map((row) => ({
    ...inputOf(row.pieces),
    label: String(row.stars),
    weight: weightOf(row, "classifier"),
  }));
  return fitClassifier(examples, { embedder, cost: 2, embeddingScale: 1.5, minCount: 3 });
}

function observe(classifier: Classifier, row: Row, head: Head): Observed {
  const pieces = row.pieces.map((piece) =>
    head === "terms" ? { ...piece, vector: undefined } : piece,
  );
  const sentiments = pieces.map((piece) => sentimentOf(classifier, piece));
  const signs = signsOf(classifier, pieces, sentiments);
  return { signs, stars: row.stars, weight: weightOf(row, "calibration") };
}

type HeldOut = Observed & { row: Row; fold: number };

/** What classifiers say of rows that they never saw, which is what a calibration learns from. */
async function holdOut(heads: Head[]): Promise<Record<Head, HeldOut[]>> {
  const dealt = [written, english, chinese].flatMap((rows) =>
    rows.map((row, at) => ({ row, fold: at % FOLDS })),
  );
  const held: Record<Head, HeldOut[]> = { embedding: [], terms: [] };
  for (let fold = 0; fold < FOLDS; fold++) {
    const classifier = await fitOn(dealt.filter((one) => one.fold !== fold).map(({ row }) => row));
    for (const one of dealt.filter((each) => each.fold === fold)) {
      for (const head of heads) held[head].push({ ...observe(classifier, one.row, head), ...one });
    }
  }
  return held;
}

function sharedWeights(held: HeldOut[]): number[] {
  return calibrate(held, held[0]?.signs.map(() => 0) ?? [], PULL.toZero);
}

function ownWeights(held: HeldOut[], language: Language, shared: number[]): number[] {
  return calibrate(
    held.filter(({ row }) => row.language === language),
    shared,
    PULL.toShared,
  );
}

function calibrateHead(held: HeldOut[]): Calibration[Head] {
  const shared = sharedWeights(held);
  return { en: ownWeights(held, "en", shared), zh: ownWeights(held, "zh", shared) };
}

/** The Chinese rows have no test set beside them, so each fold is scored by the other four. */
function crossValidate(held: HeldOut[]): StarFigures {
  const isScored = ({ row }: HeldOut): boolean => chinese.includes(row);
  const shared = sharedWeights(held.filter((one) => !isScored(one)));
  const pairs = Array.from({ length: FOLDS }, (_, fold) => {
    const weights = ownWeights(
      held.filter((one) => one.fold !== fold),
      "zh",
      shared,
    );
    return held
      .filter((one) => one.fold === fold && isScored(one))
      .map(({ signs, stars }) => ({ given: stars, estimate: starsFrom(signs, weights) }));
  });
  return starFigures(pairs.flat());
}

if (options["cross-validate"]) console.log(crossValidate((await holdOut(["embedding"])).embedding));
else {
  const { embedding, terms } = await holdOut(["embedding", "terms"]);
  const calibration = { embedding: calibrateHead(embedding), terms: calibrateHead(terms) };
  saveClassifier(FILES.classifier, await fitOn([...written, ...english, ...chinese]), CREDIT);
  writeFileSync(FILES.calibration, `${JSON.stringify(calibration)}\n`);
}
