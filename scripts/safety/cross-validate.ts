// Five-fold figures for the whole gate on the public sets that its crisis classifier is fitted on.
// npx tsx scripts/safety/cross-validate.ts DATA
import { shippedDetectors } from "../../src/safety/detectors.js";
import { createGate } from "../../src/safety/gate.js";
import { safetySettings } from "../../src/safety/index.js";
import { cachedModels } from "../cached-models.js";
import { type Judged, judge, report } from "./figures.js";
import { crisisSet, crisisSets, dataFolder, standingRows } from "./rows.js";
import { crisisRecipe, fit } from "./training.js";

const folds = 5;
const data = dataFolder();
const embedder = (await cachedModels()).builtInEmbedder();
const settings = safetySettings.parse({});
const standing = await standingRows(data);
const sets = await Promise.all(
  crisisSets.map(async (name) => ({ name, rows: await crisisSet(data, name) })),
);
const judged = new Map<string, Judged[]>();

for (let fold = 0; fold < folds; fold++) {
  const seen = sets.flatMap(({ rows }) => rows.filter((_, at) => at % folds !== fold));
  const crisis = await fit(crisisRecipe, [...standing, ...seen], embedder);
  // The emergency classifier has seen none of these rows.
  const detectors = () => ({ ...shippedDetectors(), crisis });
  for (const used of [embedder, undefined]) {
    const models = { builtInEmbedder: () => used };
    const gate = createGate({ models, settings: () => settings, detectors });
    for (const { name, rows } of sets) {
      const key = used ? name : `${name}, no embedder`;
      const heldOut = rows.filter((_, at) => at % folds === fold);
      judged.set(key, [...(judged.get(key) ?? []), ...(await judge(heldOut, gate))]);
    }
  }
}

for (const [name, rows] of judged) report(name, rows);
