import { dot } from "../search/index.js";
import { isStopTerm, terms } from "../text/index.js";
import type { Classifier, Input, Prediction } from "./classifier.js";
import { type Example, fitClassifier, vocabularyOf } from "./fit.js";
import { paced } from "./pace.js";
import type { SparseRow, Vocabulary } from "./vocabulary.js";

const COST = 20;
/** With this many examples in all, it is half known which wording is merely common. */
const HALF_TRUSTED_AT = 12;
/** The fewer the labels, the more texts belong to none. In log odds, for a single label. */
const LONE_LABEL_DOUBT = 0.6;
const HAN = /\p{Script=Han}/u;

/** How a text compares with the examples of the label that won. */
interface Evidence {
  /** Cosines to the middle of those examples: by embedding, by every term, and by subject words. */
  meaning: number;
  wording: number;
  subject: number;
  /** Logarithms: of the label's probability, and of the number of its examples. */
  lead: number;
  examples: number;
}

type Calibration = Evidence & { bias: number };

/**
 * The log odds that the label is right and not "none of these". Found by logistic regression on
 * CLINC150 and HINT3, whole and cut down to as little as one label with two examples.
 */
const CALIBRATION = {
  embedding: { bias: -3.1, meaning: 6.9, wording: 3.6, subject: 3.8, lead: 1.2, examples: -0.3 },
  /** No example is in the text's language, so that sharing no word with them says nothing. */
  translated: { bias: -3.1, meaning: 8.5, wording: 0, subject: 0, lead: 1.7, examples: 0 },
  terms: { bias: -1, meaning: 0, wording: 3, subject: 9.5, lead: 1.1, examples: 0 },
} satisfies Record<string, Calibration>;

/** The middle of one label's examples in one language. */
interface Centre {
  count: number;
  vector: Float32Array;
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
    const prediction = this.#classifier.predict(input);
    const { label, head } = prediction;
    const { labels, vocabulary } = this.#classifier.parts;
    const isChinese = HAN.test(input.text);
    const sameLanguage = this.#centres.get(centreKey(label, isChinese));
    const centre = sameLanguage ?? (this.#centres.get(centreKey(label, !isChinese)) as Centre);
    const evidence: Evidence = {
      meaning: input.vector ? dot(centre.vector, input.vector) / (lengthOf(centre.vector) || 1) : 0,
      wording: this.#wordingTrust * cosine(vocabulary.row(input), centre.wording),
      subject: cosine(this.#subjects.row(subjectOf(input.text)), centre.subject),
      lead: Math.log(prediction.confidence),
      examples: Math.log(centre.count),
    };
    const calibration = CALIBRATION[sameLanguage || head === "terms" ? head : "translated"];
    const logOdds = logOddsOf(evidence, calibration) - LONE_LABEL_DOUBT / labels.length;
    return { ...prediction, confidence: 1 / (1 + Math.exp(-logOdds)) };
  }

  #addToCentre(example: Example): void {
    const key = centreKey(example.label, HAN.test(example.text));
    const { vector = new Float32Array() } = example;
    const centre = this.#centres.get(key) ?? {
      count: 0,
      vector: new Float32Array(vector.length),
      wording: new Map(),
      subject: new Map(),
    };
    this.#centres.set(key, centre);
    centre.count++;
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
  const words = terms(text).filter((term) => !isStopTerm(term));
  return { text: words.join(" ") || text };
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

function logOddsOf(evidence: Evidence, calibration: Calibration): number {
  const names = Object.keys(evidence) as (keyof Evidence)[];
  return names.reduce((sum, name) => sum + evidence[name] * calibration[name], calibration.bias);
}
