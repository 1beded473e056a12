import { sentences } from "../../text/index.js";
import { type CallTerms, termsOfCall } from "./call-terms.js";
import { claimShare, stanceOf, topicOf } from "./classifiers.js";
import { type Clause, clausesOf, hasTag, plainOf } from "./clauses.js";
import { type Field, fieldsOf, resultFields, wordsOf } from "./fields.js";
import { tagsIn } from "./tags.js";
import { agreement, backedBy, strongest, type TopicShares } from "./topics.js";
import type { RecordedCall } from "./types.js";

/** A call, and the claims that it can back. */
export interface ReadCall extends RecordedCall {
  /** By what the tool is for. Empty for a lookup. */
  does: TopicShares;
  /** The tags of its name, and of any further action that its description names. */
  tags: string[];
  /** By what its result reports as having happened. */
  shows: TopicShares;
  /** Its result reports that something is with staff. */
  showsPending: boolean;
  /** Its result reports that something was approved. */
  showsGranted: boolean;
  /** The actions that a failed call gives as its reason, as in "already shipped". */
  reasonTags: string[];
  /** Its arguments and result. */
  text: string;
  wording: CallTerms;
}

/** These bound the work on a huge result. Repeated rows count once. */
const MAX_STATEMENTS = 200;
const MAX_RESULT_CHARACTERS = 100_000;
const MAX_ARGUMENTS = 20;
const SURE = 0.5;
/** A value of this many words is a sentence, which its key would only blur. */
const PROSE = /^(?:\S+\s+){4}|\p{Script=Han}{8}/u;
const WHEN = /\b(?:date|time|slot|when|flights?)\b|\d{4}-\d\d-\d\d|\d:\d\d/i;
/** "An order that has not shipped" says what the tool takes, and not what it does. */
const PRECONDITION =
  / (?:that|which) (?:has|have|is|are)(?: not|n't)(?: yet| been)* \w+|[尚还還]?未\p{sc=Han}{2}的/gu;
const MONEY_KEY = /pay|transaction|charge/i;

/** Many weak guesses must not add up to backing everything. */
function sureTopicOf(plain: string): TopicShares {
  return Object.fromEntries(Object.entries(topicOf(plain)).filter(([, share]) => share >= SURE));
}

/** "Unless it has shipped" and "does not refund" name actions that the tool does not take. */
function isCaveat(clause: Clause): boolean {
  return hasTag(clause, "not", "if") || clause.before.some((name) => ["not", "if"].includes(name));
}

/** Only the first action counts: cancel_return makes no return. */
function mainTagsOf(plain: string): string[] {
  const tags = tagsIn(plain);
  const action = tags.find(({ group }) => group === "actions");
  return tags.filter((tag) => tag.group !== "actions" || tag === action).map(({ name }) => name);
}

function purposeOf({ tool, purpose, args }: RecordedCall): Pick<ReadCall, "does" | "tags"> {
  const name = plainOf(wordsOf(tool));
  const [first, ...rest] = clausesOf((sentences(purpose)[0]?.text ?? "").replace(PRECONDITION, ""));
  const main = topicOf(`${name} ${first?.plain ?? ""}`);
  const further = rest.filter((clause) => !isCaveat(clause)).map(({ plain }) => plain);
  const fields = fieldsOf(args).slice(0, MAX_ARGUMENTS);
  // A tool that edits a record does whatever its arguments say.
  const isEdit = agreement(main, { update: 1, change: 1, details: 1, any: 1 }) >= SURE;
  const edits = (isEdit ? fields : []).map(({ name: key, value }) =>
    sureTopicOf(plainOf(`update ${key} ${/^[a-z_]+$/.test(value) ? value : ""}`)),
  );
  const given = (key: RegExp) => Number(fields.some((field) => key.test(field.name)));
  // A booking that was moved is booked for its new time.
  const book = Number(
    isEdit && fields.some(({ name: key, value }) => WHEN.test(`${key} ${value}`)),
  );
  const besides = { book, pay: given(MONEY_KEY), note: given(/note|comment|request|instruction/i) };
  return {
    does: backedBy(strongest([main, ...[name, ...further].map(sureTopicOf), ...edits, besides])),
    tags: [name, ...further].flatMap(mainTagsOf),
  };
}

/** A field as a statement: {"refund": {"status": "issued"}} is "refund status: issued". */
function statementsOf({ name, value }: Field): string[] {
  if (!name || PROSE.test(value)) return sentences(value).map(({ text }) => text);
  const amount = Number(value);
  if (amount === 0 || value === "false") return [];
  // Ledgers write money that went back as a negative payment.
  if (amount < 0 && MONEY_KEY.test(name)) return ["refund amount: 1"];
  return [`${name}: ${Number.isNaN(amount) ? wordsOf(value) : 1}`];
}

/** A result is read as a reply is: what it would claim, it shows. */
function shownIn(result: string): Pick<ReadCall, "shows" | "showsPending"> {
  const statements = resultFields(result).flatMap(statementsOf);
  const distinct = new Map(statements.map((statement) => [plainOf(statement), statement]));
  const shown: TopicShares[] = [];
  let showsPending = false;
  for (const clause of [...distinct.values()].slice(0, MAX_STATEMENTS).flatMap(clausesOf)) {
    const stance = stanceOf(clause);
    if (claimShare(stance) < SURE) continue;
    if (stance.submitted + stance.person + stance.transfer >= SURE) showsPending = true;
    else shown.push(sureTopicOf(clause.plain));
  }
  const shows = strongest(shown);
  // What was delivered has shipped. No result shows "Done!", which is about this conversation.
  return {
    shows: { ...shows, ship: Math.max(shows.ship ?? 0, shows.deliver ?? 0), any: 0 },
    showsPending,
  };
}

/** The tags of what a result states outright, as against what it denies. */
function statedTags(result: string): string[] {
  const statements = resultFields(result).flatMap(statementsOf).slice(0, MAX_STATEMENTS);
  return [...new Set(statements)]
    .flatMap(clausesOf)
    .filter((clause) => !hasTag(clause, "not", "if"))
    .flatMap(({ tags }) => tags.map(({ name }) => name));
}

export function readCall(call: RecordedCall): ReadCall {
  const result = call.result.slice(0, MAX_RESULT_CHARACTERS);
  const answered = call.status === "read" || call.status === "done";
  const args = fieldsOf(call.args).map(({ value }) => value);
  const purpose = call.status === "read" ? { does: {}, tags: [] as string[] } : purposeOf(call);
  const stated = statedTags(result);
  return {
    ...call,
    ...purpose,
    showsGranted: answered && stated.includes("granted"),
    reasonTags: stated.filter((name) => !purpose.tags.includes(name)),
    wording: termsOfCall(call, result),
    ...shownIn(answered ? result : ""),
    text: [...args, result].join("\n"),
  };
}
