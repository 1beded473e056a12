// npx tsx scripts/reviews/fit.ts DATA/reviews [--cache FILE] [--cross-validate]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Classifier, fitClassifier, saveClassifier } from "../../src/classify/index.js";
import { starFigures } from "../../src/evals/reviews.js";
import {
  type Calibration,
  FILES,
  type Head,
  sentimentOf,
  signsOf,
  starsFrom,
} from "../../src/reviews/analyse/judge.js";
import { inputOf } from "../../src/reviews/analyse/pieces.js";
import { calibrate, type Observed } from "./calibrate.js";
import { embedRows, publicRows, type Row, writtenRows } from "./training.js";

const CREDIT =
  "Fitted on CEBaB (Abraham et al. 2022, CC BY 4.0), ASAP (Bu et al. 2021, Apache-2.0) and model-labelled examples.";
const FOLDS = 5;
const HEADS: Head[] = ["embedding", "terms"];
/** More than half of the English rows have two stars, which reviews at large do not. */
const ENGLISH_WEIGHT = [0.8, 0.4, 1, 1, 1];
const WRITTEN_WEIGHT = { classifier: 2, calibration: 0.4 };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { cache: { type: "string" }, "cross-validate": { type: "boolean" } },
});
const [folder] = positionals;
if (!folder) throw new Error("Give the folder with cebab-en.train.jsonl and asap-zh.jsonl.");

const written = writtenRows();
const english = await publicRows(join(folder, "cebab-en.train.jsonl"));
const chinese = await publicRows(join(folder, "asap-zh.jsonl"));
const embedder = await embedRows([...written, ...english, ...chinese], options.cache);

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

function foldOf<T>(rows: T[], fold: number): { seen: T[]; unseen: T[] } {
  return {
    seen: rows.filter((_, at) => at % FOLDS !== fold),
    unseen: rows.filter((_, at) => at % FOLDS === fold),
  };
}

/** The calibration learns from what classifiers say of rows that they never saw. */
async function fitAll(rows: Row[]): Promise<{ classifier: Classifier; calibration: Calibration }> {
  const heldOut: { row: Row; classifier: Classifier }[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const { seen, unseen } = foldOf(rows, fold);
    const classifier = await fitOn(seen);
    heldOut.push(...unseen.map((row) => ({ row, classifier })));
  }
  const calibrateHead = (head: Head): Calibration[Head] => {
    const all = heldOut.map(({ row, classifier }) => ({ ...observe(classifier, row, head), row }));
    const shared = calibrate(all, all[0]?.signs.map(() => 0) ?? [], 0.002);
    const own = (language: string) => all.filter(({ row }) => row.language === language);
    return { en: calibrate(own("en"), shared, 0.005), zh: calibrate(own("zh"), shared, 0.005) };
  };
  const calibration = { embedding: calibrateHead("embedding"), terms: calibrateHead("terms") };
  return { classifier: await fitOn(rows), calibration };
}

async function crossValidate(): Promise<void> {
  const sets = { "cebab-en.train": english, "asap-zh": chinese, written };
  const pairs: { set: string; head: Head; given: number; estimate: number }[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const seen = Object.values(sets).flatMap((rows) => foldOf(rows, fold).seen);
    const { classifier, calibration } = await fitAll(seen);
    for (const [set, rows] of Object.entries(sets)) {
      for (const row of foldOf(rows, fold).unseen) {
        for (const head of HEADS) {
          const { signs } = observe(classifier, row, head);
          const estimate = starsFrom(signs, calibration[head][row.language]);
          pairs.push({ set, head, given: row.stars, estimate });
        }
      }
    }
  }
  for (const set of Object.keys(sets)) {
    for (const head of HEADS) {
      const own = pairs.filter((pair) => pair.set === set && pair.head === head);
      console.log(set, head, starFigures(own));
    }
  }
}

if (options["cross-validate"]) await crossValidate();
else {
  const { classifier, calibration } = await fitAll([...written, ...english, ...chinese]);
  saveClassifier(FILES.classifier, classifier, CREDIT);
  writeFileSync(FILES.calibration, `${JSON.stringify(calibration)}\n`);
}
