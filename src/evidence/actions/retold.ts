import type { ReadCall } from "./calls.js";
import { hasTag } from "./clauses.js";
import { actionsIn, isAbout } from "./deeds.js";
import { concerns, type Facts, type Statement } from "./statement.js";
import { agreement } from "./topics.js";
import { sharesTerm } from "./wording.js";

/** The share of a vague clause's topic that makes a reading of it possible. */
const POSSIBLE = 0.1;

/** "It's on its way" names no action, so a looked-up state need only be one that it could mean. */
function paraphrasesRecord(statement: Statement, { calls }: Facts): boolean {
  const { clause, topic } = statement;
  if (hasTag(clause, "i", "we", "forYou", "also") || actionsIn(clause).length > 0) return false;
  const couldMean = ({ status, shows, wording }: ReadCall) =>
    status === "read" && agreement(topic, shows) >= POSSIBLE && sharesTerm(clause, wording);
  return concerns(statement, calls.filter(couldMean));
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
  return [paraphrasesRecord, explainsFailure, reportsApproval].some((fits) =>
    fits(statement, facts),
  );
}
