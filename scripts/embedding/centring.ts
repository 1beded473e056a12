// Writes src/models/local/centring.weights.json from the model-written examples. Run it only for a new
// embedder: stored vectors and every fitted classifier depend on the result, so a new result needs
// a new `id` in src/models/local/built-in.ts.
//   npx tsx scripts/embedding/centring.ts
import { writeFileSync } from "node:fs";
import { CENTRING_FILE } from "../../src/models/local/built-in.js";
import { readEntry } from "../../src/models/local/cache.js";
import { unit } from "../../src/models/local/centring.js";
import { loadModel } from "../../src/models/local/inference.js";
import { entryOf } from "../../src/models/local/prepare.js";
import { dot } from "../../src/search/index.js";
import { writtenRows } from "../reviews/training.js";
import { writtenRows as gateExamples } from "../safety/rows.js";
import { writtenExamples } from "../understanding/examples.js";

const DAMPED = 2;
/** Not all of it: the classifiers read something in these directions. */
const SHARE_LOST = 0.6;
const ITERATIONS = 100;

function plus(vector: Float32Array, other: Float32Array, times: number): Float32Array {
  return vector.map((value, at) => value + times * (other[at] ?? 0));
}

/** The direction in which the rows vary most, by power iteration. */
function strongest(rows: Float32Array[]): Float32Array {
  let direction = rows[0] ?? new Float32Array();
  for (let step = 0; step < ITERATIONS; step++) {
    const zero = direction.map(() => 0);
    direction = unit(rows.reduce((sum, row) => plus(sum, row, dot(row, direction)), zero));
  }
  return direction;
}

const rounded = (values: Float32Array): number[] =>
  Array.from(values, (value) => Number(value.toFixed(5)));

const prepared = await readEntry(entryOf("embedding", { provider: "local" }, process.env));
if (!prepared) throw new Error("Run `rapport models pull` first.");
const model = await loadModel({ ...prepared, centring: undefined }, { threads: 1 });

// Talk on many subjects. With one trade's documents, that trade's cosines would come out too low.
const examples = [
  ...writtenExamples(),
  ...writtenRows().flatMap(({ pieces }) => pieces),
  ...gateExamples(),
];
const vectors: Float32Array[] = [];
for (const text of new Set(examples.map(({ text }) => text))) vectors.push(await model.embed(text));

const origin = new Float32Array(vectors[0]?.length ?? 0);
const centre = vectors.reduce((sum, vector) => plus(sum, vector, 1 / vectors.length), origin);
let rows = vectors.map((vector) => plus(vector, centre, -1));
const damped: number[][] = [];
while (damped.length < DAMPED) {
  const direction = strongest(rows);
  damped.push(rounded(direction.map((value) => value * Math.sqrt(SHARE_LOST))));
  rows = rows.map((row) => plus(row, direction, -dot(row, direction)));
}
writeFileSync(CENTRING_FILE, `${JSON.stringify({ centre: rounded(centre), damped })}\n`);
