import { fold, isStopTerm, terms } from "../../text/index.js";

/** The share of their terms that two wordings of one question have in common (Dice). */
const ALIKE = 0.6;

/** Groups questions that are worded alike. Each joins the group whose first is most like it. */
export function groupAlike<Item extends { question: string }>(items: Item[]): [Item, ...Item[]][] {
  const groups: { terms: Set<string>; items: [Item, ...Item[]] }[] = [];
  for (const item of items) {
    const own = termsOf(item.question);
    const best = groups
      .map((group) => ({ group, likeness: likeness(own, group.terms) }))
      .filter((each) => each.likeness >= ALIKE)
      .sort((a, b) => b.likeness - a.likeness)[0];
    if (best) best.group.items.push(item);
    else groups.push({ terms: own, items: [item] });
  }
  return groups.map((group) => group.items);
}

function termsOf(question: string): Set<string> {
  const telling = terms(question).filter((term) => !isStopTerm(term));
  return new Set(telling.length > 0 ? telling : [fold(question)]);
}

function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return (2 * shared) / (a.size + b.size);
}
