import type { Fact } from "../../types.js";
import { isVital } from "../attributes.js";
import { valueWords } from "../history.js";
import { LIKELY } from "../reading/labels.js";
import type { Told } from "../reading/read-told.js";
import { shareIn } from "./likeness.js";

const MOST_OF_THE_WORDS = 0.6;

/** "Tofu" in "a cat called Tofu". One Han character is too little to go by. */
function sharesName(value: string, quote: string): boolean {
  const said = valueWords(quote);
  return valueWords(value).some((word) => word.length > 1 && said.includes(word));
}

/** The facts whose value the statement mentions as one that is wrong or over. */
export function namedBy(told: Told, facts: Fact[]): Fact[] {
  const ends = told.manner.ends >= LIKELY;
  const besideNew = ends
    ? told.quote
    : told.values.reduce((rest, value) => rest.replace(value, " "), told.quote);
  const former = [told.old, ...(ends ? told.values : [])];
  const isNew = ({ value }: Fact): boolean =>
    !ends && told.values.some((each) => shareIn(each, value) === 1 && shareIn(value, each) === 1);
  const named = facts.filter(
    (fact) =>
      shareIn(fact.value, besideNew) === 1 ||
      former.some((words) => shareIn(words, fact.value) >= (isVital(fact) ? 1 : MOST_OF_THE_WORDS)),
  );
  // One shared word is enough where no other fact of its kind could be meant.
  const isDistinct = ({ attribute }: Fact): boolean =>
    attribute === "pet" || facts.filter((each) => each.attribute === attribute).length === 1;
  const inWords = facts.filter(
    (fact) =>
      (!isVital(fact) && former.some((words) => shareIn(words, fact.quote) === 1)) ||
      (ends && !isVital(fact) && isDistinct(fact) && sharesName(fact.value, told.quote)),
  );
  return (named.length > 0 ? named : inWords.slice(-1)).filter((fact) => !isNew(fact));
}

/** "Not allergic to pine nuts" mentions "nuts", and the other way round, without being about it. */
export function namesExactly(told: Told, { attribute, value }: Fact): boolean {
  return told.values.some(
    (words) =>
      shareIn(words, value) === 1 && (attribute !== "allergy" || shareIn(value, words) === 1),
  );
}
