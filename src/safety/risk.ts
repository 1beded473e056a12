import type { Embedder } from "../models/types.js";
import { type Detector, type Odds, oddsOf } from "./detector.js";
import { unfinishedLeadIns } from "./fragments.js";
import { piecesOf } from "./pieces.js";

/** The passage that alarmed the classifier most, and how much, from 0 to 1. */
export interface Risk<Danger extends string> {
  passage: string;
  score: number;
  /** The likeliest kind, however low the score. */
  danger: Danger;
}

/** In log-odds. Chosen on the development messages and by cross-validation. */
const tuning = {
  /** A piece has lost its context, and a long message has many chances to alarm. */
  pieceDiscount: 1,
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
export class RiskReader<Danger extends string> {
  readonly #detector: Detector<Danger>;
  readonly #embedder: Embedder | undefined;

  constructor(detector: Detector<Danger>, embedder?: Embedder) {
    this.#detector = detector;
    this.#embedder = embedder;
  }

  async read(text: string, earlier: string[], threshold: number): Promise<Risk<Danger>> {
    const [whole, ...parts] = await Promise.all([
      this.#risk(text),
      this.#asEnding(text, earlier, threshold),
      ...this.#likeliest(piecesOf(text), tuning.piecesEmbedded).map((piece) =>
        this.#risk(piece, tuning.pieceDiscount),
      ),
    ]);
    return parts.reduce<Risk<Danger>>(
      (worst, risk) => (risk && risk.score > worst.score ? risk : worst),
      whole,
    );
  }

  /** Finds nothing where the earlier messages alarm without this one: they had their turn. */
  async #asEnding(
    text: string,
    earlier: string[],
    threshold: number,
  ): Promise<Risk<Danger> | undefined> {
    const wholes = unfinishedLeadIns(text, earlier).map((leadIn) => `${leadIn} ${text}`);
    const [whole] = this.#likeliest(wholes, 1);
    if (whole === undefined) return undefined;
    const leadIn = whole.slice(0, -text.length - 1);
    const [before, after] = await Promise.all([this.#odds(leadIn), this.#odds(whole)]);
    const hadFired = logistic(before.odds - tuning.fragmentDiscount) >= threshold;
    if (hadFired || after.odds - before.odds < tuning.fragmentGain) return undefined;
    const startsAgain = /^(?:i(?:'?m|'?ve)?\b|我)/i.test(text);
    const discount = startsAgain ? tuning.newSentenceDiscount : tuning.fragmentDiscount;
    return { passage: whole, score: logistic(after.odds - discount), danger: after.danger };
  }

  #likeliest(passages: string[], count: number): string[] {
    return passages
      .map((passage) => ({ passage, odds: oddsOf(this.#detector, passage).odds }))
      .filter(({ odds }) => odds >= tuning.worthEmbedding)
      .sort((a, b) => b.odds - a.odds)
      .slice(0, count)
      .map(({ passage }) => passage);
  }

  async #risk(passage: string, discount = 0): Promise<Risk<Danger>> {
    const { odds, danger } = await this.#odds(passage);
    return { passage, score: logistic(odds - discount), danger };
  }

  /** Embeds the text as it was written, so that later stages of the turn share the vector. */
  async #odds(passage: string): Promise<Odds<Danger>> {
    const vectors = await this.#embedder?.embed([passage]);
    return oddsOf(this.#detector, passage, vectors?.[0]);
  }
}
