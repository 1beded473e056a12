// Fits the two weights files of src/conversations/acts. Run it again after changing the examples,
// words.yaml or the built-in embedder: npx tsx scripts/acts/fit.ts DATA
import { saveClassifier } from "../../src/classify/index.js";
import { ANSWER_WEIGHTS_FILE } from "../../src/conversations/acts/answer.js";
import { WEIGHTS_FILE } from "../../src/conversations/acts/read-acts.js";
import { cachedModels } from "../cached-models.js";
import { fitActs, fitAnswers } from "./training.js";

const credit = `Fitted on model-written examples and on: XSTest (Röttger et al. 2024, CC BY 4.0); \
CLINC150 (Larson et al. 2019, CC BY 3.0); CrossWOZ (Zhu et al. 2020, Apache-2.0).`;

const data = process.argv[2];
if (!data) throw new Error("Give the data folder as the first argument.");
const embedder = (await cachedModels()).builtInEmbedder();
saveClassifier(ANSWER_WEIGHTS_FILE, await fitAnswers(embedder), "Fitted on model-written replies.");
saveClassifier(WEIGHTS_FILE, await fitActs(data, embedder), credit);
