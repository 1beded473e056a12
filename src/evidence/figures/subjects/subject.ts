import type { Conversation } from "../conversation.js";
import { type Fact, labelWords, type Row } from "../sources/row.js";
import { amountAs } from "../values/same-value.js";
import type { Stated } from "../values/types.js";
import { coversAny } from "./bands.js";
import type { Claim, Reply, Scope } from "./reply.js";
import { isGeneric, wordsOf } from "./words.js";

/** What a figure in a reply may be about. */
export interface Subject {
  claim: Claim;
  /** Nearest first. The last is the customer's question. */
  scopes: Scope[];
  /** The words of the whole reply and of the question. */
  everywhere: Set<string>;
  /** Facts of the figure's kind in the rows that the scopes name, the best named first. */
  named: Fact[];
  /** The other figures of its sentence, or else of the question: the 3 kg that a price is for. */
  beside: Stated[];
  /** What the one record that its clause names says of itself: Biscuit is a "dog". */
  traits: Set<string>;
}

const MOST_NAMED = 80;

export function isKin(fact: Stated, figure: Stated): boolean {
  if (figure.type !== "quantity") return fact.type === figure.type;
  return amountAs(fact, figure) !== undefined;
}

/** The facts whose row or column is named in the scopes, by how fully and how near. */
function namedFacts(
  kin: readonly Fact[],
  scopes: readonly Scope[],
  beside: readonly Stated[],
): Fact[] {
  const weights = new Map<string, number>();
  for (const [distance, { names }] of [...scopes.entries()].toReversed()) {
    for (const word of names) weights.set(word, 1 / (1 + distance));
  }
  const weigh = (name: string[]): number =>
    name.reduce((sum, word) => sum + (weights.get(word) ?? 0), 0) / Math.sqrt(name.length || 1);
  const scoreOf = (fact: Fact): number => {
    const column = labelWords(fact).filter(
      (word) => !isGeneric(word) && scopes[0]?.names.has(word),
    );
    const isInBand = fact.row.form !== "record" && coversAny(fact.row, beside);
    return (fact.type === "quantity" ? fact.row.names : fact.row.namesWithItems).reduce(
      (sum, name) => sum + weigh(name),
      weigh(column) / 2 + Number(isInBand ?? 0),
    );
  };
  return kin
    .map((fact) => ({ fact, score: scoreOf(fact) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_NAMED)
    .map(({ fact }) => fact);
}

/** Finds what each figure of one reply is about. */
export class Subjects {
  readonly #kin = new Map<string, Fact[]>();
  #records: Row[] | undefined;
  #words: { asked: Set<string>; everywhere: Set<string> } | undefined;

  constructor(
    readonly reply: Reply,
    readonly conversation: Conversation,
  ) {}

  of(claim: Claim): Subject {
    if (!this.#words) {
      const asked = new Set(wordsOf(this.conversation.question));
      this.#words = { asked, everywhere: new Set([...wordsOf(this.reply.text), ...asked]) };
    }
    const { asked } = this.#words;
    // The figure itself stands in the row that it came from, and must not speak for that row.
    const own = wordsOf(claim.figure.text);
    const everywhere = new Set([...this.#words.everywhere].filter((word) => !own.includes(word)));
    const scopes = [...this.reply.scopesOf(claim), { names: asked, words: asked }];
    const inSentence = this.reply.claims.filter(
      (other) => other.sentence === claim.sentence && other !== claim,
    );
    const others =
      inSentence.length > 0 ? inSentence : (this.conversation.customer.at(-1)?.claims ?? []);
    const beside = others.map(({ figure }) => figure);
    return {
      claim,
      scopes,
      everywhere,
      beside,
      traits: this.#traitsOf(scopes[0]),
      named: namedFacts(this.#kinOf(claim.figure), scopes, beside),
    };
  }

  #traitsOf(clause: Scope | undefined): Set<string> {
    this.#records ??= [
      ...new Set(this.conversation.facts.flatMap(({ row }) => [row, ...row.items])),
    ].filter(({ form }) => form === "record");
    const [named, another] = this.#records.filter(({ names: [name] }) =>
      name?.every((word) => clause?.names.has(word)),
    );
    return named && !another ? named.words : new Set();
  }

  #kinOf(figure: Stated): Fact[] {
    const key =
      figure.type === "quantity" ? `${(figure.unit ?? figure.implied[0])?.name}` : figure.type;
    const kin = this.#kin.get(key) ?? this.conversation.facts.filter((fact) => isKin(fact, figure));
    this.#kin.set(key, kin);
    return kin;
  }
}
