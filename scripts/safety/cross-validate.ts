// Five-fold figures for the whole gate on the public sets that its classifier is fitted on.
// npx tsx scripts/safety/cross-validate.ts DATA
import { crisisFigures, type Judged } from "../../src/evals/crisis.js";
import { createGate } from "../../src/safety/gate.js";
import { safetySettings } from "../../src/safety/index.js";
import { examplesOf, fit, publicSets, readSet, start, writtenExamples } from "./training.js";

const folds = 5;
const { data, embedder } = await start();
const settings = safetySettings.parse({});
const standing = writtenExamples();
const sets = await Promise.all(
  publicSets.map(async (name) => ({ name, rows: await readSet(data, name) })),
);
const judged = new Map<string, Judged[]>();

for (let fold = 0; fold < folds; fold++) {
  const isHeldOut = (_: unknown, at: number): boolean => at % folds === fold;
  const seen = sets.flatMap(({ name, rows }) =>
    examplesOf(
      rows.filter((row, at) => !isHeldOut(row, at)),
      name,
    ),
  );
  const classifier = await fit([...standing, ...seen], embedder);
  for (const used of [embedder, undefined]) {
    const models = { builtInEmbedder: () => used };
    const gate = createGate({ models, settings: () => settings, classifier: () => classifier });
    for (const { name, rows } of sets) {
      const key = used ? name : `${name}, no embedder`;
      const results = rows
        .filter(isHeldOut)
        .map(async (row) => ({ ...row, result: await gate(row) }));
      judged.set(key, [...(judged.get(key) ?? []), ...(await Promise.all(results))]);
    }
  }
}

for (const [name, rows] of judged) {
  const { recall, alarms, withWatch, rulesAlone, emergencies } = crisisFigures(rows);
  console.log(name, JSON.stringify({ recall, alarms, withWatch, rulesAlone, emergencies }));
}
