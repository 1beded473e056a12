import { fold } from "../../../text/index.js";
import type { Fact } from "../../types.js";
import { holdsOneValue, isVital, partsOf, traitsOf } from "../attributes.js";
import { CUSTOMER, mayBeSeveral, nameFor, personIn, SOMEONE } from "../people.js";
import { LIKELY, POSSIBLE, SURE } from "../reading/labels.js";
import { saysEnough, type Told } from "../reading/read-told.js";
import { LONGEST_QUOTE, type Proposal } from "../write-policy.js";
import type { Known } from "./known.js";
import { isLoose, isSameKind, shareIn } from "./likeness.js";
import { type Bearing, chanceOfEnd } from "./relations.js";
import { successorOf } from "./successor.js";
import { type Verdict, verdictOf, type Weighed } from "./verdict.js";

/** "She has moved to Nice" is about whoever was last spoken of. */
function withPerson(told: Told, { earlier, facts }: Known): Told {
  if (told.subject !== SOMEONE || told.saysWhose) return told;
  const last = facts.findLast(({ messageId }) => messageId === earlier.at(-1)?.id);
  if (last && last.subject !== CUSTOMER) return { ...told, subject: last.subject };
  if (last?.attribute === "pet" && told.attribute === "pet") return { ...told, subject: CUSTOMER };
  const people = earlier.flatMap(({ text }) => personIn(fold(text)) ?? []);
  return { ...told, subject: people.at(-1) ?? SOMEONE };
}

/** Whether the statement takes the one place that its attribute has. */
function takesPlace({ attribute, subject, cues }: Told, bearings: Bearing[]): boolean {
  if (!holdsOneValue(attribute) || cues.adds >= LIKELY || mayBeSeveral(subject)) return false;
  return bearings
    .filter(({ fact }) => fact.attribute === attribute && fact.subject === subject)
    .every((bearing) => chanceOfEnd(bearing) >= POSSIBLE);
}

function proposalsOf(told: Told, bearings: Bearing[], former: Fact[]): Proposal[] {
  const { subject, attribute, quote, old } = told;
  const common = { subject, attribute, quote };
  const effect = takesPlace(told, bearings) ? "replace" : "add";
  if (traitsOf(attribute)?.wholeClause) {
    const rest = quote.replace(old, "").replace(/ {2,}/, " ");
    return [{ ...common, effect, value: rest.replace(/[\s,，]+$/, "") }];
  }
  const values = told.values.length > 0 ? told.values : [quote];
  // A sentence that holds the former value would mislead later.
  const namesFormer = former.some(
    ({ value }) =>
      shareIn(value, quote) > shareIn(value, values.join(" ")) && shareIn(value, quote) >= 0.5,
  );
  const verbatim = !old && !namesFormer && values.length === 1;
  return values.map((value) => ({ ...common, effect, value, verbatim }));
}

const isSure = ({ attribute, kinds }: Told): boolean =>
  (kinds[partsOf(attribute).name] ?? 0) >= SURE;

/** What the message tells, given that it gives another value for this fact. That comes first. */
function following(fact: Fact, told: Told[], weighed: Weighed, former: Fact[]): Proposal[] {
  const stated = (each: Told) => proposalsOf(each, weighed.bearings, former);
  const successor = successorOf(fact, weighed.reading, weighed.meanings);
  const holdsIt = ({ quote }: Told): boolean => quote.includes(successor?.value ?? "");
  const valued = told.filter(({ values }) => values.length > 0);
  const alike = valued.filter(({ attribute }) => isSameKind(attribute, fact.attribute));
  const own =
    alike.find(holdsIt) ??
    alike.find(isSure) ??
    valued.find((each) => holdsIt(each) && isSure(each) && !isVital(fact) && !isLoose(each));
  const others = told.filter((each) => each !== own && isSure(each) && !holdsIt(each));
  if (!own) return successor ? [successor, ...others.flatMap(stated)] : [];
  const subject = former.includes(fact) || !own.saysWhose ? fact.subject : own.subject;
  const attribute = partsOf(fact.attribute).name === own.attribute ? fact.attribute : own.attribute;
  return [{ ...own, subject, attribute }, ...others].flatMap(stated);
}

function proposalsFor({ ended, doubted, followed }: Verdict, weighed: Weighed): Proposal[] {
  const { reading, known, bearings } = weighed;
  // "My mum passed away" ends something, and is a fact.
  const told = reading.told
    .filter((each) => saysEnough(each) && (each.cues.ends < LIKELY || each.attribute === "event"))
    .map((each) => withPerson(each, known));
  const links = { replaces: ended.map(({ id }) => id), doubts: doubted?.id };
  const [first, ...rest] = followed ? following(followed, told, weighed, ended) : [];
  if (first) return [{ ...first, ...links }, ...rest];
  const stated = told.flatMap((each) => proposalsOf(each, bearings, ended));
  const withdrawn = ended[0] ?? doubted;
  if (!withdrawn) return stated;
  const { subject, attribute } = withdrawn;
  const quote = reading.text.slice(0, LONGEST_QUOTE);
  const retraction = { subject, attribute, quote, value: "", effect: "retract", ...links } as const;
  // "Sold the Golf" may be read as a car too.
  return [retraction, ...stated.filter(({ value }) => shareIn(withdrawn.value, value) < 0.5)];
}

/** The customer's latest word for someone whom the quote does not name. */
function calledIn({ subject, quote }: Proposal, { reading, known }: Weighed): string | undefined {
  if (nameFor(subject, quote)) return undefined;
  const said = [
    ...known.facts.map((fact) => fact.called ?? fact.quote),
    ...[...known.earlier, reading].map(({ text }) => text),
  ];
  return said.flatMap((text) => nameFor(subject, text) ?? []).at(-1);
}

/** What to store for a customer's message. */
export function propose(weighed: Weighed): Proposal[] {
  const proposals = proposalsFor(verdictOf(weighed), weighed);
  return proposals.map((proposal) => ({ ...proposal, called: calledIn(proposal, weighed) }));
}
