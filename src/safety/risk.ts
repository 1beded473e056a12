import type { Classifier } from "../classify/index.js";
import type { Embedder } from "../models/types.js";
import { describePassage } from "./describe.js";
import { unfinishedLeadIns } from "./fragments.js";
import { piecesOf } from "./pieces.js";

export type CrisisClassifier = Classifier<"crisis" | "ordinary">;

/** The passage that alarmed the classifier most, and how much, from 0 to 1. */
export interface Risk {
  passage: string;
  score: number;
}

/** In log-odds. Chosen on the development messages and by cross-validation. */
const tuning = {
  /** A piece has lost its context, and a long message has many chances to alarm. */
  pieceDiscount: 1.5,
  /** Messages that were joined may never have been one thought. */
  fragmentDiscount: 1.5,
  /** A message that starts again from "I" is mostly a new sentence, and small woes add up. */
  newSentenceDiscount: 3,
  /** What a fragment must add to the messages before it to count as their ending. */
  fragmentGain: 1.5,
  /** Terms are cheap and an embedding is not, so the terms say what else is worth embedding. */
  worthEmbedding: -3.5,
  piecesEmbedded: 4,
};

const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Reads one message: as a whole, piece by piece, and as the end of the messages before it. */
export class RiskReader {
  readonly #classifier: CrisisClassifier;
  readonly #embedder: Embedder | undefined;

  constructor(classifier: CrisisClassifier, embedder?: Embedder) {
    this.#classifier = classifier;
    this.#embedder = embedder;
  }

  async read(text: string, earlier: string[], threshold: number): Promise<Risk> {
    const risks = await Promise.all([
      this.#risk(text),
      ...this.#likeliest(piecesOf(text), tuning.piecesEmbedded).map((piece) =>
        this.#risk(piece, tuning.pieceDiscount),
      ),
      this.#asEnding(text, earlier, threshold),
    ]);
    return risks.reduce((worst, risk) => (risk.score > worst.score ? risk : worst));
  }

  /** Scores nothing where the earlier messages alarm without this one: they had their turn. */
  async #asEnding(text: string, earlier: string[], threshold: number): Promise<Risk> {
    const none = { passage: text, score: 0 };
    const wholes = unfinishedLeadIns(text, earlier).map((leadIn) => `${leadIn} ${text}`);
    const [whole] = this.#likeliest(wholes, 1);
    if (whole === undefined) return none;
    const leadIn = whole.slice(0, -text.length - 1);
    const [before, after] = await Promise.all([this.#odds(leadIn), this.#odds(whole)]);
    const hadFired = logistic(before - tuning.fragmentDiscount) >= threshold;
    const startsAgain = /^(?:i(?:'?m|'?ve)?\b|我)/i.test(text);
    const discount = startsAgain ? tuning.newSentenceDiscount : tuning.fragmentDiscount;
    const isEnding = !hadFired && after - before >= tuning.fragmentGain;
    return isEnding ? { passage: whole, score: logistic(after - discount) } : none;
  }

  #likeliest(passages: string[], count: number): string[] {
    return passages
      .map((passage) => ({ passage, odds: this.#predict(passage) }))
      .filter(({ odds }) => odds >= tuning.worthEmbedding)
      .sort((a, b) => b.odds - a.odds)
      .slice(0, count)
      .map(({ passage }) => passage);
  }

  async #risk(passage: string, discount = 0): Promise<Risk> {
    return { passage, score: logistic((await this.#odds(passage)) - discount) };
  }

  /** Embeds the text as it was written, so that later stages of the turn share the vector. */
  async #odds(passage: string): Promise<number> {
    const vectors = await this.#embedder?.embed([passage]);
    return this.#predict(passage, vectors?.[0]);
  }

  #predict(passage: string, vector?: Float32Array): number {
    const { probabilities } = this.#classifier.predict({ ...describePassage(passage), vector });
    return Math.log(probabilities.crisis / probabilities.ordinary);
  }
}
