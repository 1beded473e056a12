import { findDates, fold } from "../../../text/index.js";
import type { Fact } from "../../types.js";
import { attributes, holdsOneValue, partsOf, traitsOf } from "../attributes.js";
import { CUSTOMER, personIn, SOMEONE } from "../people.js";
import { LIKELY, SURE, UNNAMED } from "../reading/labels.js";
import { mayBePhoneNumber, type Told } from "../reading/read-told.js";
import type { Proposal } from "../write-policy.js";
import { antecedentOf } from "./antecedent.js";
import type { Known } from "./known.js";
import { couldReplace, isLoose, isSameKind, shareIn } from "./likeness.js";
import { takesPlace, targetsOf } from "./targets.js";

const BEYOND_DOUBT = 0.95;
const CONCEIVABLE = 0.02;
const WRITTEN_DATE = /\d{4}-\d\d-\d\d/;

/** "I meant shellfish" takes its subject and attribute from the fact that it is about. */
function completed(told: Told, antecedent: Fact, { closeness }: Known): Told | undefined {
  const { subject, attribute } = antecedent;
  const { corrects, changes, adds, ends } = told.manner;
  if (Math.max(corrects, changes, adds) < LIKELY && ends < SURE) return undefined;
  // "I moved to decaf" is a change of no clear kind, but hardly one of home.
  const cosine = closeness?.get(antecedent.id);
  const fits =
    cosine === undefined
      ? (told.kinds[UNNAMED] ?? 0) >= LIKELY / 2
      : couldReplace(antecedent, cosine);
  const isElliptical = corrects >= LIKELY || fits;
  if (!isElliptical && (told.kinds[partsOf(attribute).name] ?? 0) < CONCEIVABLE) return undefined;
  return { ...told, subject, attribute };
}

/** Of a plan, "I meant Thursday" changes the day and keeps the rest. */
function amended(plan: Fact, { values: [value = ""] }: Told): string {
  const isDay = findDates(value, { now: 0, timeZone: "UTC" }).length > 0;
  return isDay && WRITTEN_DATE.test(plan.value)
    ? plan.value.replace(WRITTEN_DATE, () => value)
    : "";
}

function valuesOf(told: Told, antecedent: Fact | undefined): string[] {
  const { attribute, quote, old, values } = told;
  if (!traitsOf(attribute)?.wholeClause) return values.length > 0 ? values : [quote];
  if (antecedent) return [amended(antecedent, told) || values.join(" ")];
  return [
    old
      ? quote
          .replace(old, "")
          .replace(/ {2,}/, " ")
          .replace(/[\s,，]+$/, "")
      : quote,
  ];
}

function proposalsOf(told: Told, known: Known, antecedent?: Fact): Proposal[] {
  const { subject, attribute, quote, manner } = told;
  const narrowed = antecedent && !traitsOf(attribute)?.vital;
  const targets =
    narrowed && manner.adds < LIKELY ? { replaced: [antecedent] } : targetsOf(told, known);
  const replaces = targets.replaced.map(({ id }) => id);
  const common = { subject, attribute, quote, replaces, doubts: targets.doubted?.id };
  if (manner.ends >= LIKELY) {
    const isMoot = replaces.length === 0 && !targets.doubted;
    if (!isMoot) return [{ ...common, value: "", effect: "retract" }];
    // "My mum passed away" ends no fact, and is one.
    return attribute === "event" ? [{ ...common, value: quote }] : [];
  }
  const values = valuesOf(told, antecedent);
  // A sentence that holds the former value, or only part of the new fact, would mislead later.
  const namesFormer = targets.replaced.some(
    ({ value }) =>
      shareIn(value, quote) > shareIn(value, values.join(" ")) && shareIn(value, quote) >= 0.5,
  );
  const isFragment =
    manner.corrects >= LIKELY
      ? antecedent || !told.saysWhose
      : antecedent && manner.changes < LIKELY;
  const readsAlone = !isFragment && !told.old && !namesFormer && values.length === 1;
  return values.map((value) => ({
    ...common,
    value,
    effect: takesPlace(told) ? "replace" : "add",
    verbatim: readsAlone && !traitsOf(attribute)?.wholeClause,
    carries: antecedent?.value,
  }));
}

/**
 * A standing fact enters every prompt, so it is not enough that its kind is the likeliest. The
 * chances are summed, since "coeliac" is partly an allergy, partly health and partly a diet.
 */
function chanceOfNeed(kinds: Told["kinds"]): number {
  const needs = [...attributes()].filter(([, { standing, vital }]) => standing || vital);
  return needs.reduce((sum, [name]) => sum + (kinds[name] ?? 0), 0);
}

/** "We've moved!" has no value to keep. A likely allergy is kept even if no word of it stands out. */
function saysEnough({ attribute, values, manner, kinds }: Told): boolean {
  if (manner.ends >= LIKELY) return true;
  if (attribute === "phone") return values.some(mayBePhoneNumber);
  const traits = traitsOf(attribute);
  if (traits?.vital && values.length > 0) return true;
  if (traits?.standing && chanceOfNeed(kinds) < LIKELY) return false;
  if (values.length > 0 || traits?.vital || traits?.wholeClause) return true;
  const isPlain = Math.max(manner.changes, manner.corrects) < LIKELY && attribute !== UNNAMED;
  const least = holdsOneValue(attribute) && !isLoose({ attribute }) ? BEYOND_DOUBT : SURE;
  return isPlain && (kinds[partsOf(attribute).name] ?? 0) >= least;
}

/** "She has moved to Nice" and "no, it's year 3" are about whoever was just spoken of. */
function withSubject(told: Told, { justTold }: Known): Told {
  const last = justTold.at(-1);
  if (told.saysWhose || !last) return told;
  const isOfSame = isSameKind(last.attribute, told.attribute);
  if (told.subject !== SOMEONE) {
    const { corrects, changes } = told.manner;
    const goesOn = corrects >= LIKELY || (changes >= LIKELY && isLoose(told));
    return isOfSame && goesOn ? { ...told, subject: last.subject } : told;
  }
  if (last.subject !== CUSTOMER || (isOfSame && last.attribute === "pet")) {
    return { ...told, subject: last.subject };
  }
  return { ...told, subject: personIn(fold(last.quote)) ?? SOMEONE };
}

/** What to store for something that the customer told, given what was known. */
export function propose(told: Told, known: Known): Proposal[] {
  if (!saysEnough(told)) return [];
  if (told.attribute !== UNNAMED) return proposalsOf(withSubject(told, known), known);
  const antecedent = antecedentOf(told, known);
  const whole = antecedent && completed(told, antecedent, known);
  return whole ? proposalsOf(whole, known, antecedent) : [];
}
