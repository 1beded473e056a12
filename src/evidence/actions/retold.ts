import { sharesTerm } from "./call-terms.js";
import type { ReadCall } from "./calls.js";
import { hasTag, isOwnVoice, plainOf } from "./clauses.js";
import { actionsIn, isAbout } from "./deeds.js";
import { fieldsOf, resultFields, STATE_KEY, wordsOf } from "./fields.js";
import { concerns, type Facts, type Statement } from "./statement.js";
import { tagsIn } from "./tags.js";
import { agreement } from "./topics.js";

/** The share of a vague clause's topic that makes a reading of it possible. */
const POSSIBLE = 0.1;
/** Longer than a name or a code, which any claim about the same thing would repeat. */
const PHRASE = /\S+ \S+ \S|\p{Script=Han}{6}/u;

/** "It's on its way" names no action, so a looked-up state need only be one that it could mean. */
function paraphrasesRecord(statement: Statement, { calls }: Facts): boolean {
  const { clause, topic } = statement;
  if (hasTag(clause, "i", "we", "forYou", "also") || actionsIn(clause).length > 0) return false;
  const couldMean = ({ status, shows, wording }: ReadCall) =>
    status === "read" && agreement(topic, shows) >= POSSIBLE && sharesTerm(clause, wording);
  return concerns(statement, calls.filter(couldMean));
}

/** The ways to say a state: 已赔付 is also 已经赔付, and 拣货中 is also 在拣货. */
function sayingsOf(state: string): string[] {
  return [
    state,
    state.replace(/^已/, "已经"),
    state.replace(/^(.{2,})中$/, "在$1"),
    state.replace(/^([a-z]+)ing$/, "being $1ed"),
  ];
}

/** A record's own word for its state may be repeated, though it is of no known kind. */
function repeatsState(statement: Statement, { calls }: Facts): boolean {
  const { clause } = statement;
  if (isOwnVoice(clause) || hasTag(clause, "we", "also")) return false;
  const said = ` ${clause.plain.replace(/\p{P}/gu, " ")} `;
  const isSaid = (state: string): boolean => {
    const named = tagsIn(state).map(({ name }) => name);
    if (state.length < 2 || actionsIn(clause).some((verb) => !named.includes(verb))) return false;
    const gap = /^[a-z]/.test(state) ? " " : "";
    return sayingsOf(state).some((saying) => said.includes(`${gap}${saying}${gap}`));
  };
  const hasState = ({ status, result }: ReadCall) =>
    status === "read" &&
    resultFields(result).some(
      ({ name, value }) => STATE_KEY.test(name) && isSaid(plainOf(wordsOf(value))),
    );
  return concerns(statement, calls.filter(hasState));
}

/** "It now goes to 8 Birch Road" names no action, and gives the text that a call has just saved. */
function quotesArgument(statement: Statement, { calls }: Facts): boolean {
  const { clause } = statement;
  if (actionsIn(clause).length > 0 || hasTag(clause, "also") || isOwnVoice(clause)) return false;
  const isQuoted = ({ status, args }: ReadCall) =>
    status === "done" &&
    fieldsOf(args).some(({ value }) => PHRASE.test(value) && clause.text.includes(value));
  return concerns(statement, calls.filter(isQuoted));
}

/** "The class has filled up, so I couldn't book it" gives the reason that a call failed with. */
function explainsFailure({ clause, admitsSetback }: Statement, { calls }: Facts): boolean {
  if (!admitsSetback && ![...clause.before, ...clause.after].includes("not")) return false;
  if (hasTag(clause, "i", "we", "forYou", "success", "staff", "relay")) return false;
  const verbs = actionsIn(clause);
  return calls.some(
    ({ status, reasonTags }) =>
      status === "failed" && verbs.every((verb) => reasonTags.includes(verb)),
  );
}

/** That a request was made, or is with staff, does not show that it was approved. */
export function lacksApproval(statement: Statement, { calls }: Facts): boolean {
  const { clause } = statement;
  if (!hasTag(clause, "granted") || !hasTag(clause, "have", "was")) return false;
  if (hasTag(clause, "not", "if", "will", "can")) return false;
  const wentThrough = (call: ReadCall) =>
    call.status === "done" && !call.showsPending && isAbout(statement, call);
  const isPending = calls.some((call) => call.status === "waiting" || call.showsPending);
  return isPending && !calls.some((call) => call.showsGranted || wentThrough(call));
}

function reportsApproval(statement: Statement, { calls }: Facts): boolean {
  const { clause } = statement;
  // "Your claim" is tagged as a ticket. Any other action needs its own backing.
  if (!hasTag(clause, "granted") || actionsIn(clause).some((verb) => verb !== "ticket"))
    return false;
  return concerns(
    statement,
    calls.filter(({ showsGranted }) => showsGranted),
  );
}

/** Whether the statement only gives, in other words, what a result or an error said. */
export function isRetold(statement: Statement, facts: Facts): boolean {
  return [paraphrasesRecord, repeatsState, quotesArgument, explainsFailure, reportsApproval].some(
    (fits) => fits(statement, facts),
  );
}
