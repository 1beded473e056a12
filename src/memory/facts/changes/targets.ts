import type { Fact } from "../../types.js";
import { holdsOneValue, isVital, partsOf, traitsOf } from "../attributes.js";
import { mayBeSeveral } from "../people.js";
import { LIKELY, SURE } from "../reading/labels.js";
import type { Told } from "../reading/read-told.js";
import { endedBy } from "./ended.js";
import { type Known, NONE, type Targets } from "./known.js";
import { couldReplace, isKin, isLoose, isSameKind, shareIn, sharesTopic } from "./likeness.js";
import { namedBy } from "./named.js";

/** From this chance of a change, the customer is asked about a vital fact. */
const POSSIBLE = 0.2;
/** A kind that the classifier half saw in a clause may be what the clause speaks of. */
const HALF_SEEN = 0.1;
/** Cosines of two values: tea is an alternative to coffee, and oat milk has nothing to do with jazz. */
const ALTERNATIVE = 0.45;
const UNRELATED = 0.13;

const revises = ({ manner }: Told): number => Math.max(manner.changes, manner.corrects);

/** A plan to move is no move, however much it sounds like one. */
function isHalfSeen({ attribute, kinds }: Told, fact: Fact): boolean {
  const isPlan = partsOf(attribute).name === "plan";
  return !isPlan && (kinds[partsOf(fact.attribute).name] ?? 0) >= HALF_SEEN;
}

function hasUnclearKind({ attribute, kinds }: Told): boolean {
  return (kinds[partsOf(attribute).name] ?? 1) < SURE;
}

/** "Tofu passed away" shows no kind, and may be about whichever fact holds "Tofu". */
function mayBeAbout(told: Told, fact: Fact, { justTold }: Known): boolean {
  if (fact.subject !== told.subject) return false;
  if (isKin(fact.attribute, told.attribute) || isHalfSeen(told, fact) || hasUnclearKind(told))
    return true;
  // "I can eat gluten again" may end a diet, but "I'm not allergic to cats" leaves the cat.
  if (isVital(told)) return isSameKind(fact.attribute, "diet");
  return justTold.includes(fact) && !isVital(fact);
}

function vitalReplacedBy(told: Told, same: Fact[], known: Known): Targets {
  const recent = same.filter((fact) => known.justTold.includes(fact));
  const isAtOnce = recent.length === 1 && !known.interrupted;
  if (told.manner.corrects >= SURE && isAtOnce && !told.old) return { replaced: recent };
  return revises(told) >= POSSIBLE ? { ...NONE, doubted: same.at(-1) } : NONE;
}

/** The fact that a change with no old value named is most likely of. */
function changedBy(told: Told, related: Fact[], known: Known): Fact | undefined {
  const sharesWords = (fact: Fact): boolean =>
    told.values.some((value) => shareIn(value, fact.value) >= 1 / 3);
  const mayGo = (fact: Fact): boolean =>
    !traitsOf(fact.attribute)?.accumulates || told.manner.corrects >= LIKELY || sharesWords(fact);
  const open = related.filter((fact) => !isVital(fact) && mayGo(fact));
  const onTopic = open.findLast(
    ({ attribute }) =>
      sharesTopic(attribute, told.attribute) ||
      (isSameKind(attribute, told.attribute) &&
        shareIn(partsOf(attribute).topic, told.quote) === 1),
  );
  const candidates = open.filter(
    ({ attribute }) => sharesTopic(attribute, told.attribute) !== false,
  );
  const mayBeMisread = (fact: Fact): boolean =>
    (isLoose(told) && isLoose(fact) && !holdsOneValue(told.attribute)) ||
    (hasUnclearKind(told) && fact === known.lastSaid);
  const isLikelyKind = (fact: Fact): boolean =>
    isSameKind(fact.attribute, told.attribute) ||
    isHalfSeen(told, fact) ||
    (mayBeMisread(fact) && couldReplace(fact, known.closeness?.get(fact.id) ?? 0));
  const isAlternative = (fact: Fact): boolean => {
    const isRecent = known.justTold.includes(fact);
    const closeness = known.closeness?.get(fact.id);
    // Two plans or two likes can be about anything. Two of other kinds are alike as they are.
    const mayDiffer = !holdsOneValue(fact.attribute) || !isSameKind(fact.attribute, told.attribute);
    if (closeness === undefined || !mayDiffer) return isRecent;
    return closeness >= (isRecent ? UNRELATED : ALTERNATIVE);
  };
  return (
    onTopic ??
    candidates.findLast(sharesWords) ??
    candidates.filter(isLikelyKind).findLast(isAlternative)
  );
}

/** Whether the statement takes the one place that its attribute has. */
export function takesPlace({ attribute, subject, manner }: Told): boolean {
  if (!holdsOneValue(attribute) || manner.adds >= LIKELY) return false;
  return !mayBeSeveral(subject) || Math.max(manner.changes, manner.corrects) >= LIKELY;
}

/** Which facts in force a statement replaces or takes back. `told` names its attribute. */
export function targetsOf(told: Told, known: Known): Targets {
  const related = known.facts.filter((fact) => mayBeAbout(told, fact, known));
  if (told.manner.ends >= LIKELY) return endedBy(told, related);
  if (told.manner.adds >= LIKELY && told.manner.adds > revises(told)) return NONE;

  const same = related.filter(({ attribute }) => isSameKind(attribute, told.attribute));
  const inPlace = same.filter(
    ({ attribute }) =>
      takesPlace(told) && (attribute === told.attribute || sharesTopic(attribute, told.attribute)),
  );
  const mayName = related.filter((fact) => !isVital(fact) || (same.includes(fact) && told.old));
  const named = revises(told) >= LIKELY || told.old ? namedBy(told, mayName) : [];
  if (inPlace.length + named.length > 0) return { replaced: [...new Set([...inPlace, ...named])] };

  const differing = same.filter((fact) =>
    told.values.every((value) => shareIn(fact.value, value) < 1),
  );
  if (traitsOf(told.attribute)?.vital) {
    return differing.length === same.length ? vitalReplacedBy(told, same, known) : NONE;
  }
  // A second word about the same exam needs less of a sign to be a change.
  const isOnTopic = same.some(({ attribute }) => sharesTopic(attribute, told.attribute));
  const changed =
    revises(told) >= (isOnTopic ? POSSIBLE : LIKELY) && changedBy(told, related, known);
  return changed ? { replaced: [changed] } : NONE;
}
