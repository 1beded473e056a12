import { fold, type Range } from "../../../text/index.js";
import { attributes, partsOf, traitsOf } from "../attributes.js";
import { itemsOf } from "../history.js";
import { CUSTOMER, opensWithPerson, ownerIn, personIn, SOMEONE } from "../people.js";
import type { Sentence } from "./clauses.js";
import { CONCEIVABLE, LIKELY, type Scores, SURE, UNNAMED } from "./labels.js";
import type { Meanings } from "./meanings.js";
import { type Passage, passagesOf } from "./passages.js";
import { spansIn } from "./spans.js";

const SHORTEST_PHONE_NUMBER = 7;
/** A negated home is no home. But "I don't eat pork" and "no nuts, I'm allergic" are facts. */
const MAY_END = 0.25;
const MAY_BE_VITAL = 0.3;
const FIRST_PERSON = /\b(?:i|im|my|me|we|our)\b|[我俺]/;
const THIRD_PERSON = /^(?:s?hes?\b|[他她](?!们))/;
const CLOSING = /[\s.!,;。！，~…\p{Emoji_Presentation}]+$/u;

/** How likely it is that a statement corrects, changes, adds to or ends what was said before. */
export type ChangeCues = Pick<Scores, "corrects" | "changes" | "adds" | "ends">;

/** One thing that a message tells, before anything is known of what it replaces. */
export interface Told {
  subject: string;
  /** The words say whose it is. "She has moved" and 是三年级 do not. */
  saysWhose: boolean;
  /** `unnamed` where the words do not say what the value is of. */
  attribute: string;
  quote: string;
  /** The words that matter, such as "Leeds". Several for a list, and none if none stand out. */
  values: string[];
  /** The words that name the former value, such as "not peanuts". */
  old: string;
  cues: ChangeCues;
  /** How likely each kind is. */
  kinds: Record<string, number>;
}

/** A clause without the marks that close it. */
export function trimmed(clause: string): string {
  return clause.replace(CLOSING, "");
}

function mayBePhoneNumber(value: string): boolean {
  return (
    /^[^\p{L}]+$/u.test(value) && fold(value).replace(/\D/g, "").length >= SHORTEST_PHONE_NUMBER
  );
}

function subjectOf(
  quote: string,
  { scores, attribute }: Passage,
  before: string,
  previous?: Told,
): string {
  const folded = fold(quote);
  const owner = attribute === "birthday" && ownerIn(folded);
  if (owner) return owner;
  const isOfPerson = !["family", "pet"].includes(attribute) && opensWithPerson(folded);
  const least = isOfPerson ? CONCEIVABLE : LIKELY;
  if (scores.other >= least) return personIn(folded) ?? personIn(fold(before)) ?? SOMEONE;
  const spokenOf = THIRD_PERSON.test(folded) && attribute !== "pet" && personIn(fold(before));
  if (spokenOf) return spokenOf;
  if (!previous || FIRST_PERSON.test(folded)) return CUSTOMER;
  // In 我有个妹妹，住在上海 it is the sister who lives in Shanghai.
  const introduced = previous.attribute === "family" && /\p{sc=Han}/u.test(quote);
  return (introduced && personIn(fold(previous.quote))) || previous.subject;
}

/** "Sorry, I got that wrong" colours the statement that follows it. */
function changeCuesOf({ scores, attribute }: Passage, around: Scores[]): ChangeCues {
  const most = (sign: keyof ChangeCues): number =>
    Math.max(scores[sign], ...around.map((each) => each[sign]));
  const traits = traitsOf(attribute);
  const least = traits?.kin === "taste" || traits?.vital ? LIKELY : MAY_END;
  const isEnding = scores.ends >= least && scores.ends > scores.changes;
  const ends = isEnding ? Math.max(scores.ends, LIKELY) : 0;
  return { corrects: most("corrects"), changes: most("changes"), adds: most("adds"), ends };
}

/**
 * A standing fact enters every prompt, so it is not enough that its kind is the likeliest. The
 * chances are summed, since "coeliac" is partly an allergy, partly health and partly a diet.
 */
function filedAs({ attribute, scores }: Passage): string {
  const traits = traitsOf(attribute);
  if (!traits?.standing) return attribute;
  const needs = [...attributes()].filter(([, { standing, vital }]) => standing || vital);
  const chance = needs.reduce((sum, [name]) => sum + (scores[name] ?? 0), 0);
  if (chance >= (traits.vital ? MAY_BE_VITAL : LIKELY)) return attribute;
  return scores.states >= SURE ? "detail" : UNNAMED;
}

function wordsOf(
  quote: string,
  likeliest: string,
  meanings: Meanings,
): Pick<Told, "attribute" | "values" | "old"> {
  const { name, topic } = partsOf(likeliest);
  const traits = traitsOf(likeliest);
  const spans = spansIn(quote, name, meanings);
  const cut = (range?: Range): string => (range ? quote.slice(range.start, range.end) : "");
  const ownTopic = traits?.openTopic && !topic ? fold(cut(spans.topic)).replaceAll(":", " ") : "";
  const value = cut(spans.value);
  const isPhone = name === "reference" && !ownTopic && mayBePhoneNumber(value);
  if (isPhone) return { attribute: "phone", values: [value], old: cut(spans.old) };
  const isList = traits?.listed && !topic;
  return {
    attribute: ownTopic ? `${name}:${ownTopic}` : likeliest,
    values: isList ? itemsOf(value) : [value].filter(Boolean),
    old: cut(spans.old),
  };
}

/** What a customer's message tells, in the order in which it tells it. */
export function readTold(sentences: Sentence[], meanings: Meanings): Told[] {
  const all: Told[] = [];
  let before = "";
  let preamble: Scores[] = [];
  for (const sentence of sentences) {
    const passages = passagesOf(sentence, meanings);
    const whole = meanings.scores(sentence.text);
    let previous: Told | undefined;
    for (const passage of passages) {
      const quote = trimmed(sentence.text.slice(passage.start, passage.end));
      const opening = sentence.clauses.filter(({ end }) => !previous && end <= passage.start);
      const around = [...preamble, ...opening.map(({ text }) => meanings.scores(text))];
      const earlier = `${before} ${sentence.text.slice(0, passage.start)}`;
      previous = {
        subject: subjectOf(quote, passage, earlier, previous),
        saysWhose:
          FIRST_PERSON.test(fold(quote)) || personIn(fold(`${earlier} ${quote}`)) !== undefined,
        quote,
        ...wordsOf(quote, filedAs(passage), meanings),
        cues: changeCuesOf(passage, passages.length === 1 ? [...around, whole] : around),
        kinds: passage.scores,
      };
      all.push(previous);
    }
    preamble = passages.length === 0 ? [whole] : [];
    before = sentence.text;
  }
  return all;
}

/** "We've moved!" has no value to keep. A likely allergy is kept even if no word of it stands out. */
export function saysEnough({ attribute, values, cues, kinds }: Told): boolean {
  if (attribute === "phone") return values.some(mayBePhoneNumber);
  const traits = traitsOf(attribute);
  if (values.length > 0 || traits?.vital || traits?.wholeClause) return true;
  const isPlain = Math.max(cues.changes, cues.corrects) < LIKELY;
  return isPlain && (kinds[partsOf(attribute).name] ?? 0) >= SURE;
}
