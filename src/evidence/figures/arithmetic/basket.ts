import { type Fact, labelWords, wordsAbout } from "../sources/row.js";
import { namingWords } from "../subjects/words.js";
import { mentionsIn } from "../values/stated.js";
import type { Quantity } from "../values/types.js";
import { countsIn, type Derivation } from "./operands.js";
import { amountsOf, isMoney } from "./prices.js";

const BETWEEN_ITEMS = /[,，、;；]|\b(?:and|with|plus|including)\b|[和跟与與加配]/;
const MOST_ITEMS = 6;

/** The price that a part of a sentence names best. The rest of the sentence breaks ties. */
function priceNamedBy(part: string, sentence: string[], prices: readonly Fact[]): Fact | undefined {
  const own = namingWords(part);
  let best: { fact?: Fact; score: number } = { score: 0 };
  for (const fact of prices) {
    const about = wordsAbout(fact);
    const hits = own.filter((word) => about.has(word));
    if (hits.length === 0) continue;
    const name = [...fact.row.titles.flatMap(namingWords), ...labelWords(fact)];
    const inName = hits.filter((word) => name.includes(word)).length;
    const inSentence = sentence.filter((word) => about.has(word)).length;
    const score = 4 * inName + hits.length + inSentence / 2 - about.size / 1000;
    if (score > best.score) best = { fact, score };
  }
  return best.fact;
}

/** The plainest reading of "two adults and a child to Pine Island": each thing named, times its count. */
export function basketTotals(derivation: Derivation, figure: Quantity): number[] {
  const { subject, conversation, withoutCount } = derivation;
  const prices = conversation.facts.filter((fact) => isMoney(fact) && !fact.isTotal);
  return [subject.claim.sentence.text, conversation.question].flatMap((text) => {
    const words = namingWords(text);
    const items = new Map<Fact, number>();
    for (const part of text.split(BETWEEN_ITEMS).slice(0, MOST_ITEMS)) {
      const price = priceNamedBy(part, words, prices);
      const [count = 1] = countsIn(
        part,
        mentionsIn(part).map((each) => ({ figure: each })),
      );
      if (price && !items.has(price)) items.set(price, count === withoutCount ? 1 : count);
    }
    const lines = [...items].map(([price, count]) => (amountsOf([price], figure)[0] ?? 0) * count);
    return lines.length > 1 ? [Math.abs(lines.reduce((sum, line) => sum + line))] : [];
  });
}
