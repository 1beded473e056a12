import { askedWith, type Derivation, nearby, recordedCounts } from "./arithmetic/operands.js";
import type { Conversation } from "./conversation.js";
import { LENGTH, QUANTITY_KEY } from "./sources/read-json.js";
import { type Fact, labelWords, type Row } from "./sources/row.js";
import type { Claim } from "./subjects/reply.js";
import { CALCULATES, namingWords } from "./subjects/words.js";
import { kindOf } from "./values/same-value.js";
import { isSmallCount } from "./values/stated.js";
import type { Quantity } from "./values/types.js";

const STOCK = /\b(?:stock|left|remaining|available)\b|库存|庫存|[剩余餘]/i;
/** Places on a course or a boat go by many words, and a reply need not use the source's. */
const PLACES =
  /\b(?:seats?|places|spaces|spots?|slots?|vacanc\w+|openings)\b|名[额額]|座|[空车車床]位|位[子置]/i;
const NUMBERED_PLACE = /^[号號][厅廳楼樓线線馆館房室门門桌窗诊診]/;
const STILL = /\b(?:still|only|free|open)\b|[还還仅僅只尚]有/i;
const LARGEST_COUNT = 100;

/** The word right before a figure in running text: the "serves" of "serves 8", the 服装 of 服装3套. */
function wordBefore({ titles: [lead = ""] }: Row): string[] {
  return namingWords(/\p{sc=Latin}+ $|\p{sc=Han}{2}$/u.exec(lead)?.[0] ?? "");
}

/** What a count counts: the words just after it, or its key or header. */
function countedBy({ row, label, cell = "" }: Fact): string[] {
  if (QUANTITY_KEY.test(label)) return [...row.titles, label].flatMap(namingWords);
  return label
    ? namingWords(`${label} ${cell}`)
    : [...namingWords(row.details[0] ?? "").slice(0, 2), ...wordBefore(row)];
}

/** "Three places left", but not the 8 of "three of the 8 places are left". */
function countsFreePlaces({ clause: { near }, figure, sentence }: Claim): boolean {
  const [tail = ""] = sentence.text.slice(figure.end - sentence.start).split(/[,;，；]/);
  const around = `${near} ${tail}`;
  return (
    PLACES.test(tail.slice(0, 24)) &&
    (STOCK.test(around) || STILL.test(around)) &&
    !/\bof (?:the |our )?$/.test(near)
  );
}

function mayBeCount(fact: Fact): fact is Fact & Quantity {
  if (fact.type !== "quantity" || !Number.isInteger(fact.amount)) return false;
  return fact.unit ? kindOf(fact) === "number" : kindOf(fact) !== "%";
}

function sourceCounts(claim: Claim, conversation: Conversation): (Fact & Quantity)[] {
  const { clause } = claim;
  const isPlaces = countsFreePlaces(claim);
  const counted = [...namingWords(clause.tail).slice(0, 2), ...namingWords(clause.near).slice(-2)];
  const isStock = STOCK.test(`${clause.near} ${clause.tail}`);
  if (counted.length === 0 && !isStock && !isPlaces) return [];
  return conversation.facts.filter(mayBeCount).filter((fact) => {
    if ((isStock || isPlaces) && STOCK.test(fact.label)) return true;
    if (isPlaces && PLACES.test(fact.label)) return true;
    return fact.amount <= LARGEST_COUNT && countedBy(fact).some((word) => counted.includes(word));
  });
}

/** The "gate" of "gate 5". */
function numberedThing({ clause: { near, tail } }: Claim): string | undefined {
  const numbersAThing =
    /\p{L} #?$/u.test(near) &&
    !/^\s*\p{L}/u.test(tail) &&
    !/\b(?:is|are|have|has|only|to|of) $/.test(near);
  return numbersAThing ? (namingWords(near).at(-1) ?? "#") : undefined;
}

/** Where a source has a field for what is counted, a like number in another says nothing. */
export function amongCounts(claim: Claim, stating: Fact[], conversation: Conversation): Fact[] {
  if (!isSmallCount(claim.figure)) return stating;
  const { tail } = claim.clause;
  const [noun] = tail.trim().split(/[ .!?]/);
  const isPlace = countsFreePlaces(claim) || NUMBERED_PLACE.test(tail);
  const counts: Fact[] = sourceCounts(claim, conversation);
  const isOrdered = ({ label, row }: Fact): boolean =>
    QUANTITY_KEY.test(label) && row.titles.some((title) => tail.trim().startsWith(title));
  const isItsField = (fact: Fact): boolean =>
    fact.label !== "" &&
    (isPlace || (fact.column !== LENGTH && (fact.label.toLowerCase() === noun || isOrdered(fact))));
  // "Platform 5" is not supported by "children aged 5".
  const thing = numberedThing(claim);
  if (counts.some((fact) => fact.column !== LENGTH && labelWords(fact).join() === thing))
    return stating.filter((fact) => counts.includes(fact));
  if (!counts.some(isItsField)) return stating;
  const mayCount = (fact: Fact): boolean => fact.column === "" && kindOf(fact) === "number";
  return stating.filter((fact) => mayCount(fact) || counts.includes(fact));
}

/** A small count is checked only where a source counts the same thing. */
export function isCheckedCount(claim: Claim, conversation: Conversation): boolean {
  const { figure, clause } = claim;
  if (/第$/.test(clause.near) || /\d(?:st|nd|rd|th)$/.test(figure.text)) return false;
  const counts = sourceCounts(claim, conversation);
  const thing = numberedThing(claim);
  if (!thing) return counts.length > 0;
  // "Gate 5" is a fact if a source has a gate. "Flight 2" only numbers the items of a list.
  return counts.some(
    (fact) =>
      fact.column !== LENGTH &&
      (fact.label ? labelWords(fact) : wordBefore(fact.row)).join() === thing,
  );
}

/** "2 bags each" for three travellers is 6 bags, and 5 allowed less 2 used is 3. */
export function isWorkedCount(derivation: Derivation, figure: Quantity): boolean {
  const { subject, conversation } = derivation;
  const said = [...nearby(derivation).slice(0, 4), ...askedWith(derivation).slice(0, 3)].flatMap(
    (claim) =>
      claim.figure.type === "quantity" && kindOf(claim.figure) !== "money"
        ? claim.figure.amount
        : [],
  );
  const factors = [...said, ...recordedCounts(derivation, [])];
  const counted = sourceCounts(subject.claim, conversation)
    .slice(0, 12)
    .map(({ amount }) => amount);
  const results = counted.flatMap((count) => [
    ...factors.map((factor) => count * factor),
    ...[
      ...said,
      ...(!derivation.rival && CALCULATES.test(subject.claim.sentence.text)
        ? counted.filter((other) => other !== count)
        : []),
    ].flatMap((other) => [count + other, Math.abs(count - other)]),
  ]);
  return results.includes(figure.amount);
}
