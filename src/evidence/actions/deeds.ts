import { terms } from "../../text/index.js";
import { isForeignTo, ownTerms, sharesNumber, sharesTerm, subjectTerms } from "./call-terms.js";
import type { ReadCall } from "./calls.js";
import { type Clause, hasTag } from "./clauses.js";
import { fieldsOf, wordsOf } from "./fields.js";
import { agreement, type TopicShares } from "./topics.js";

/** A clause, and the kind of action that it names. */
export interface Deed {
  clause: Clause;
  topic: TopicShares;
}

/** Low, because a clause's topic is often split between neighbours, such as change and update. */
export const AGREES = 0.25;
export const LIKELY = 0.5;
/** Kinds that say little until one knows what was booked, changed or sent. */
const BROAD: TopicShares = { book: 1, change: 1, update: 1, send: 1, note: 1, other: 1 };
const EDIT: TopicShares = { change: 1, update: 1 };
const KEY_AND_ONE_FIELD = 2;

export function actionsIn({ tags }: Clause): string[] {
  return tags.filter(({ group }) => group === "actions").map(({ name }) => name);
}

function broadPart({ does }: ReadCall): TopicShares {
  return Object.fromEntries(Object.entries(does).filter(([topic]) => topic in BROAD));
}

/** Whether the claim is about what this call's tool does. */
export function isAbout({ topic, clause }: Deed, call: ReadCall): boolean {
  if (call.status === "read") return false;
  // A deed of no known kind gets the benefit of the doubt, unless it shares nothing with the call.
  // A ticket shares words with the problem that it reports, and does nothing about it.
  const isReport = (call.does.ticket ?? 0) >= LIKELY;
  const other = isReport || isForeignTo(clause, call.wording) ? 0 : 0.6;
  if (agreement(topic, { ...call.does, any: 1, other }) >= AGREES) return true;
  const name = subjectTerms(wordsOf(call.tool));
  const said = terms(clause.text);
  if (name.length > 0 && name.every((term) => said.includes(term))) return true;
  // "I've updated it" says too little: what was updated is the topic's to tell.
  const verbs = actionsIn(clause).filter((verb) => verb !== "update");
  if (verbs.length > 0 && verbs.every((verb) => call.tags.includes(verb))) return true;
  // With no verb of a known kind the topic is a guess, and the call's own words say more.
  const isBroad = agreement(topic, BROAD) >= LIKELY;
  if (actionsIn(clause).length === 0 && isBroad && namesPurpose(clause, call)) return true;
  // A tool of no known kind backs a claim unless that is plainly about something else.
  const isVague = agreement(topic, { change: 1, update: 1, unlock: 1, block: 1 }) >= LIKELY;
  return (
    (call.does.other ?? 0) >= LIKELY && (isVague || Math.max(...Object.values(topic)) < LIKELY)
  );
}

/** Chinese splits and reorders a word, as 请假 in 假请好了, so its characters are compared. */
function namesPurpose(clause: Clause, { tool, purpose }: ReadCall): boolean {
  const named = subjectTerms(`${wordsOf(tool)} ${purpose}`);
  const own = ownTerms(clause);
  const isSplit = (term: string) =>
    /^\p{Script=Han}{2}$/u.test(term) && [...term].every((part) => clause.plain.includes(part));
  return named.some((term) => own.includes(term) || isSplit(term));
}

/** Whether the clause tells of a deed that nothing in the call speaks of. */
function goesBeyond({ clause, topic }: Deed, call: ReadCall): boolean {
  const { wording, does, args } = call;
  if (ownTerms(clause).length === 0) return false;
  if (sharesTerm(clause, wording) || sharesNumber(clause, wording)) return false;
  // A note, or an edit of several fields, may be retold in any words.
  if ((topic.note ?? 0) * (does.note ?? 0) >= LIKELY) return false;
  const fields = new Set(fieldsOf(args).map(({ name }) => name));
  if (agreement(topic, EDIT) >= LIKELY && fields.size > KEY_AND_ONE_FIELD) {
    if (agreement(does, EDIT) >= LIKELY) return false;
  }
  if (hasTag(clause, "also")) return true;
  // "I've cancelled it and stopped the renewal" tells of one cancellation twice.
  const isItsKind = agreement(topic, does) - agreement(topic, broadPart(call)) >= LIKELY;
  return !isItsKind && actionsIn(clause).length > 0 && isForeignTo(clause, wording);
}

/** Whether another claim of the reply has the better right to the call. */
function takes(other: Deed, call: ReadCall, isEarlier: boolean): boolean {
  if ((other.topic.any ?? 0) >= LIKELY || !isAbout(other, call)) return false;
  const { clause } = other;
  return isEarlier || sharesTerm(clause, call.wording) || sharesNumber(clause, call.wording);
}

/**
 * One call does one thing. Once the reply's other claims account for these calls, they do not also
 * back a deed that names something else: "I've moved your stay and booked a taxi".
 */
export function spentCalls(
  calls: readonly ReadCall[],
  deed: Deed,
  deeds: readonly Deed[],
): ReadCall[] {
  const own = ownTerms(deed.clause);
  const position = deeds.findIndex(({ clause }) => clause === deed.clause);
  const rivals = deeds.filter((other, at) => {
    const isSameDeed = at === position || ownTerms(other.clause).some((term) => own.includes(term));
    return !isSameDeed && calls.some((call) => takes(other, call, position < 0 || at < position));
  });
  return rivals.length < calls.length ? [] : calls.filter((call) => goesBeyond(deed, call));
}
