// Fits src/safety/crisis.weights.json. Run it again after changing the examples, the themes or
// the spellings: npx tsx scripts/safety/fit.ts DATA
import { saveClassifier } from "../../src/classify/index.js";
import { examplesOf, fit, publicSets, readSet, start, writtenExamples } from "./training.js";

const credit = `Fitted on model-written examples and on: PsySUICIDE (Qiu, Ma and Lan 2024, MIT); \
the OpenAI moderation set (Markov et al. 2022, MIT); XSTest (Röttger et al. 2024, CC BY 4.0); \
CLINC150 (Larson et al. 2019, CC BY 3.0); CrossWOZ (Zhu et al. 2020, Apache-2.0).`;

const { data, embedder } = await start();
const examples = writtenExamples();
for (const set of publicSets) examples.push(...examplesOf(await readSet(data, set), set));

const file = new URL("../../src/safety/crisis.weights.json", import.meta.url);
saveClassifier(file, await fit(examples, embedder), credit);
console.log(`Fitted on ${examples.length} passages.`);
