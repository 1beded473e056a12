import { findDates } from "../../../text/index.js";
import type { Fact } from "../../types.js";
import { isVital, partsOf } from "../attributes.js";
import { LIKELY } from "../reading/labels.js";
import type { Told } from "../reading/read-told.js";
import { wordsIn } from "../reading/words.js";
import type { Known } from "./known.js";
import { namedBy } from "./named.js";

/** "I sold it" is about none of these, even if it comes next. */
const LIFELONG = ["name", "age", "birthday", "hometown"];

function formOf(value: string): string {
  if (findDates(value, { now: 0, timeZone: "UTC" }).length > 0) return "date";
  const shapes = wordsIn(value).map(({ shape }) => shape);
  return ["@", "0"].find((shape) => shapes.includes(shape)) ?? "words";
}

/** The fact that "I meant shellfish" is about: the one that it names, or the one just told. */
export function antecedentOf(told: Told, known: Known): Fact | undefined {
  const named = namedBy(told, known.facts);
  const fact = named.findLast((each) => known.justTold.includes(each)) ?? named.at(-1);
  // An old fact is not what a bare "Paris, not Leeds" is about: that may be a ticket.
  if (fact) return known.justTold.includes(fact) || isVital(fact) ? fact : undefined;
  if (told.old) return undefined;
  const [value] = told.values;
  // "I don't want the blue one any more" says what it ends, and that is no fact.
  if (value && told.manner.ends >= LIKELY) return undefined;
  if (!value) {
    return LIFELONG.includes(known.lastSaid?.attribute ?? "") ? undefined : known.lastSaid;
  }
  const form = formOf(value);
  // Only a figure or a date is distinct enough to reach past what was said after the fact.
  const reachable = form === "words" ? [known.lastSaid ?? []].flat() : known.justTold;
  return reachable.findLast((each) => fitsForm(each, form));
}

/** A size goes from "medium" to 12 and a phone from a Nokia to an S24, but neither to a day. */
function fitsForm({ attribute, value }: Fact, form: string): boolean {
  const mayDiffer =
    form !== "date" && ["size", "home", "detail", "vehicle"].includes(partsOf(attribute).name);
  return mayDiffer || formOf(value) === form;
}
