// Fits the formulas of src/knowledge/confidence.ts with the built-in models, and scores each set by
// formulas that were fitted on other questions than those scored (five-fold).
//   npx tsx scripts/knowledge/calibrate.ts DATA/knowledge [--all]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { percent } from "../../src/evals/rows.js";
import {
  CALIBRATION,
  type Calibration,
  kindOf,
  logOdds,
  type Signal,
} from "../../src/knowledge/confidence.js";
import { fitLogistic } from "../logistic.js";
import { halvesOf, hotelChats, readCollection, smallPartsOf } from "./collections.js";
import { type Row, rowsOf } from "./rows.js";

const FOLDS = 5;
const DECAY = 2e-4;
/** How many questions of each set are asked without --all. Reranking them takes most of the time. */
const SAMPLE = {
  "wixqa-en": 160,
  "xquad-en": 200,
  "xquad-zh": 200,
  "cmrc-zh": 200,
  "xquad-zh-on-en": 300,
};
/** Each formula, and the stage of a search that it learns from. */
const FITTED = {
  meaning: "unread",
  meaningForeign: "unread",
  reranked: "reranked",
  rerankedForeign: "reranked",
} as const;

/** Each set counts the same, and within it so do answerable and unanswerable questions. */
function weighted(rows: Row[]): (Row & { weight: number })[] {
  const answerable = rows.filter(({ hasAnswer }) => hasAnswer).length;
  return rows.map((row) => ({
    ...row,
    weight: 1 / (row.hasAnswer ? answerable : rows.length - answerable),
  }));
}

function fit(sets: Row[][]): Calibration {
  const rows = sets.flatMap(weighted);
  const calibration: Calibration = { ...CALIBRATION };
  for (const kind of Object.keys(FITTED) as (keyof typeof FITTED)[]) {
    const signals = Object.keys(CALIBRATION[kind]).filter((name) => name !== "bias") as Signal[];
    const cases = rows.flatMap((row) => {
      const { evidence, found } = row[FITTED[kind]];
      if (kindOf(evidence) !== kind) return [];
      const values = [1, ...signals.map((name) => evidence[name] ?? 0)];
      return { values, isTrue: found, weight: row.weight };
    });
    const [bias = 0, ...weights] = fitLogistic(cases, DECAY).map((one) => Number(one.toFixed(2)));
    const named = Object.fromEntries(signals.map((name, at) => [name, weights[at]]));
    calibration[kind] = { ...named, bias };
  }
  return calibration;
}

function figures(
  rows: Row[],
  stage: "reranked" | "unread",
  calibrationFor: (row: Row) => Calibration,
) {
  const isAnswered = (row: Row) => logOdds(row[stage].evidence, calibrationFor(row)) >= 0;
  const answerable = rows.filter(({ hasAnswer }) => hasAnswer);
  const others = rows.filter(({ hasAnswer }) => !hasAnswer);
  const answers = percent(answerable, (row) => row[stage].found && isAnswered(row)) ?? 0;
  const abstains = percent(others, (row) => !isAnswered(row)) ?? 0;
  const found = percent(answerable, (row) => row[stage].found);
  return { found, answers, abstains, balanced: Number(((answers + abstains) / 2).toFixed(1)) };
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { all: { type: "boolean" } },
});
const [data] = positionals;
if (!data) throw new Error("Give the folder that holds the knowledge sets.");

const collections = hotelChats();
for (const [name, most] of Object.entries(SAMPLE)) {
  const whole = await readCollection(
    join(data, name),
    options.all ? Number.MAX_SAFE_INTEGER : most,
  );
  collections.push(whole);
  if (name === "wixqa-en") collections.push(...halvesOf(whole), ...smallPartsOf(whole));
}
const sets = new Map<string, Row[]>();
for (const collection of collections) {
  sets.set(collection.name, [...(sets.get(collection.name) ?? []), ...(await rowsOf(collection))]);
}

const all = [...sets.values()];
const without = Array.from({ length: FOLDS }, (_, fold) =>
  fit(all.map((rows) => rows.filter(({ place }) => place % FOLDS !== fold))),
);
const heldOut = ({ place }: Row): Calibration => without[place % FOLDS] as Calibration;
console.table(
  [...sets].map(([set, rows]) => {
    const unread = figures(rows, "unread", heldOut);
    return {
      set,
      questions: rows.length,
      ...figures(rows, "reranked", heldOut),
      "no reranker": `${unread.found} / ${unread.balanced}`,
      shipped: figures(rows, "reranked", () => CALIBRATION).balanced,
      read: percent(rows, ({ reranked }) => reranked.evidence.logit !== undefined),
    };
  }),
);
console.log(fit(all));
