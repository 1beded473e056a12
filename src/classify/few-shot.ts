import { paced } from "../pacing.js";
import { dot } from "../search/index.js";
import { isStopTerm, terms } from "../text/index.js";
import type { Classifier, Input, Prediction } from "./classifier.js";
import {
  CALIBRATION,
  confidenceOf,
  type Formula,
  type Similarities,
} from "./few-shot-confidence.js";
import { type Example, fitClassifier, vocabularyOf } from "./fit.js";
import type { SparseRow, Vocabulary } from "./vocabulary.js";

const COST = 20;
/** With this many examples in all, it is half known which wording is merely common. */
const HALF_TRUSTED_AT = 12;
const HAN = /\p{Script=Han}/u;

/** The middle of one label's examples in one language. */
interface Centre {
  vectors: Float32Array[];
  /** Their sum. */
  vector: Float32Array;
  words: Set<string>;
  wording: Map<number, number>;
  subject: Map<number, number>;
}

/**
 * A classifier for a few examples a label, and for texts that may belong to no label. It can only
 * say which label is nearest, so how near the text is to that label's examples decides the rest.
 */
export class FewShot {
  readonly #classifier: Classifier;
  readonly #subjects: Vocabulary;
  readonly #wordingTrust: number;
  readonly #centres = new Map<string, Centre>();

  private constructor(classifier: Classifier, subjects: Vocabulary, examples: number) {
    this.#wordingTrust = examples / (examples + HALF_TRUSTED_AT);
    this.#classifier = classifier;
    this.#subjects = subjects;
  }

  /** `embedder` is the `id` of the built-in embedder where the examples have its vectors. */
  static async fit(examples: Example[], embedder?: string): Promise<FewShot> {
    const classifier = await fitClassifier(balanced(examples), { embedder, cost: COST });
    const subjects: Input[] = [];
    await paced(examples, ({ text }) => subjects.push(subjectOf(text)));
    const fewShot = new FewShot(classifier, await vocabularyOf(subjects, 1), examples.length);
    await paced(examples, (example) => fewShot.#addToCentre(example));
    return fewShot;
  }

  /** Here `confidence` is the chance that `label` is right, against "none of these" as well. */
  match(input: Input): Prediction<string> {
    const { prediction, evidence, formula } = this.weigh(input);
    return { ...prediction, confidence: confidenceOf(evidence, formula) };
  }

  /** The nearest label, and what speaks for it. */
  weigh(input: Input): {
    prediction: Prediction<string>;
    evidence: Similarities;
    formula: Formula;
  } {
    const prediction = this.#classifier.predict(input);
    const { label, head } = prediction;
    const { labels, vocabulary } = this.#classifier.parts;
    const isChinese = HAN.test(input.text);
    const sameLanguage = this.#centres.get(centreKey(label, isChinese));
    const centre = sameLanguage ?? (this.#centres.get(centreKey(label, !isChinese)) as Centre);
    const { vector = [] } = input;
    const length = lengthOf(centre.vector) || 1;
    const words = subjectWords(input.text);
    const evidence: Similarities = {
      meaning: dot(vector, centre.vector) / length,
      wording: this.#wordingTrust * cosine(vocabulary.row(input), centre.wording),
      subject: cosine(this.#subjects.row(subjectOf(input.text)), centre.subject),
      nearest: centre.vectors.reduce((most, other) => Math.max(most, dot(vector, other)), -1),
      tightness: length / centre.vectors.length,
      covered: words.filter((word) => centre.words.has(word)).length / (words.length || 1),
      lead: Math.log(prediction.confidence),
      examples: Math.log(centre.vectors.length),
      fewLabels: 1 / labels.length,
    };
    const formula = CALIBRATION[sameLanguage || head === "terms" ? head : "translated"];
    return { prediction, evidence, formula };
  }

  #addToCentre(example: Example): void {
    const key = centreKey(example.label, HAN.test(example.text));
    const { vector = new Float32Array() } = example;
    const centre: Centre = this.#centres.get(key) ?? {
      vectors: [],
      words: new Set(),
      vector: new Float32Array(vector.length),
      wording: new Map(),
      subject: new Map(),
    };
    this.#centres.set(key, centre);
    centre.vectors.push(vector);
    for (const word of subjectWords(example.text)) centre.words.add(word);
    centre.vector = centre.vector.map((sum, at) => sum + (vector[at] ?? 0));
    add(this.#classifier.parts.vocabulary.row(example), centre.wording);
    add(this.#subjects.row(subjectOf(example.text)), centre.subject);
  }
}

/** How many examples someone wrote for a label says nothing of how common it is. */
function balanced(examples: Example[]): Example[] {
  const counts = new Map<string, number>();
  for (const { label } of examples) counts.set(label, (counts.get(label) ?? 0) + 1);
  const mean = examples.length / counts.size;
  return examples.map((example) => ({
    ...example,
    weight: mean / (counts.get(example.label) ?? 1),
  }));
}

/** With few examples, rarity cannot show that "where is" matters less than "parcel". */
function subjectOf(text: string): Input {
  return { text: subjectWords(text).join(" ") || text };
}

function subjectWords(text: string): string[] {
  return terms(text).filter((term) => !isStopTerm(term));
}

function centreKey(label: string, isChinese: boolean): string {
  return `${isChinese ? "zh" : "en"} ${label}`;
}

function add({ columns, values }: SparseRow, sums: Map<number, number>): void {
  for (const [at, column] of columns.entries()) {
    sums.set(column, (sums.get(column) ?? 0) + (values[at] ?? 0));
  }
}

function cosine({ columns, values }: SparseRow, sums: Map<number, number>): number {
  const shared = dot(
    values,
    columns.map((column) => sums.get(column) ?? 0),
  );
  return shared / (lengthOf([...sums.values()]) || 1);
}

function lengthOf(values: ArrayLike<number>): number {
  return Math.sqrt(dot(values, values));
}
