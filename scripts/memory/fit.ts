// Fits the weights in src/memory/facts/reading. Run it again after changing the examples, the kinds
// in attributes.yaml or the built-in embedder: npx tsx scripts/memory/fit.ts
import { saveClassifier } from "../../src/classify/index.js";
import { CLAUSE_WEIGHTS } from "../../src/memory/facts/reading/scores.js";
import { SPAN_WEIGHTS } from "../../src/memory/facts/reading/spans.js";
import { cachedModels } from "../cached-models.js";
import { writtenExamples } from "./examples.js";
import { fitClauses } from "./fit-clauses.js";
import { fitSpans } from "./fit-spans.js";

const credit = "Fitted on model-written, model-labelled examples.";

const written = writtenExamples();
const embedder = (await cachedModels()).builtInEmbedder();
const clauses = await fitClauses(written, embedder);
saveClassifier(CLAUSE_WEIGHTS, clauses, credit);
saveClassifier(SPAN_WEIGHTS, await fitSpans(written, clauses), credit);
