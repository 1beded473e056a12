import { figuresBeyond, figuresNotDerived } from "../../evidence/index.js";
import { fold, sentences, terms } from "../../text/index.js";
import { type Fact, mayBeSameProduct, productsIn, statedBy } from "./facts.js";

/** Clauses are told by punctuation and by the words that join two of them. */
const CLAUSE_END = /,(?!\d)|[;，；、]|\b(?:and|but|while|whereas|against|versus|vs)\b|而/i;

const FIRST_PERSON = /\b(?:we|ours?|us)\b|我[们們方司]/i;

interface Grounds {
  cited: Fact[];
  facts: Fact[];
  assignment: string;
  working: string[];
}

/**
 * A figure belongs to its product. Where a clause names products and gives a figure that only
 * another product's fact states, the figure is misplaced.
 */
export function misplacedFigures(text: string, grounds: Grounds): string[] {
  const { cited, facts, assignment, working } = grounds;
  const products = productsIn(facts);
  const sources = [assignment, ...cited.map(({ value }) => value)];
  const clauses = sentences(text).flatMap((sentence) => sentence.text.split(CLAUSE_END));
  return clauses.flatMap((clause) => {
    const named = productsNamed(clause, products, assignment);
    if (named.length === 0) return [];
    const isNamed = ({ brand, isOurs }: Fact) =>
      !brand ||
      (isOurs && FIRST_PERSON.test(clause)) ||
      named.some((name) => mayBeSameProduct(name, brand));
    const theirs = statedBy(cited.filter(isNamed), facts);
    return figuresBeyond([assignment, ...products, ...theirs], clause).flatMap((figure) => {
      const states = ({ value }: Fact) => figuresBeyond([value], figure.text).length === 0;
      const owner = cited.find(states);
      if (!owner || isWorkedOut(figure.text, sources, working)) return [];
      return `${figure.text} is ${owner.brand}'s figure, not ${named.join(" or ")}'s. Name its product beside it.`;
    });
  });
}

/** One product's price may also be the gap between two others. */
function isWorkedOut(figure: string, sources: string[], working: string[]): boolean {
  const others = sources.filter((source) => figuresBeyond([source], figure).length > 0);
  return working.length > 0 && figuresNotDerived(figure, { sources: others, working }).length === 0;
}

/** By a word of the name that no other product has, and that is not the market's own name. */
function productsNamed(clause: string, products: string[], assignment: string): string[] {
  const said = terms(clause);
  const general = terms(assignment.split("\n")[0] ?? "");
  return products.filter((name) => {
    const rivals = products.filter((other) => !mayBeSameProduct(name, other));
    const shared = [...general, ...rivals.flatMap((other) => terms(other))];
    const own = terms(name).filter((term) => !shared.includes(term) && /\p{L}{2}/u.test(term));
    return fold(clause).includes(fold(name)) || own.some((term) => said.includes(term));
  });
}
