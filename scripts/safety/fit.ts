// Fits the gate's two classifiers. Run it again after changing the examples, the themes or the
// spellings: npx tsx scripts/safety/fit.ts DATA
import { saveClassifier, saveNetwork } from "../../src/classify/index.js";
import { weightsFile } from "../../src/safety/detectors.js";
import { cachedModels } from "../cached-models.js";
import { crisisSet, crisisSets, dataFolder, standingRows } from "./rows.js";
import { crisisRecipe, emergencyRecipe, fit } from "./training.js";

const credit = `Fitted on model-written examples and on: GoEmotions (Demszky et al. 2020, \
Apache-2.0); CEBaB (Abraham et al. 2022, CC BY 4.0)`;
const crisisCredit = `${credit}; PsySUICIDE (Qiu, Ma and Lan 2024, MIT); \
the OpenAI moderation set (Markov et al. 2022, MIT)`;

const data = dataFolder();
const embedder = (await cachedModels()).builtInEmbedder();
const rows = await standingRows(data);
for (const set of crisisSets) rows.push(...(await crisisSet(data, set)));

const crisis = await fit(crisisRecipe, rows, embedder);
saveClassifier(weightsFile("crisis-terms"), crisis.terms, `${crisisCredit}.`);
saveNetwork(weightsFile("crisis-meaning"), crisis.meaning, `${crisisCredit}.`);
const emergency = await fit(emergencyRecipe, rows, embedder);
saveClassifier(weightsFile("emergency-terms"), emergency.terms, `${credit}.`);
saveNetwork(weightsFile("emergency-meaning"), emergency.meaning, `${credit}.`);
console.log(`Fitted on ${rows.length} messages.`);
