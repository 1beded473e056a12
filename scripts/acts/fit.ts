// Fits src/conversations/acts/acts.weights.json. Run it again after changing the examples,
// words.yaml or the built-in embedder: npx tsx scripts/acts/fit.ts
import { saveClassifier } from "../../src/classify/index.js";
import { WEIGHTS_FILE } from "../../src/conversations/acts/read-acts.js";
import { writtenExamples } from "./examples.js";
import { fitActs } from "./training.js";

const examples = writtenExamples();
const classifier = await fitActs(examples, undefined);
saveClassifier(WEIGHTS_FILE, classifier, "Fitted on model-written, model-labelled examples.");
console.log(`Fitted on ${examples.length} examples.`);
