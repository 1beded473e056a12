import { findDates, fold } from "../../../text/index.js";
import type { Message } from "../../types.js";
import { AGENT, CUSTOMER } from "../people.js";
import { isSmallTalk } from "../small-talk.js";
import type { Proposal } from "../write-policy.js";
import { type Clause, clausesOf } from "./clauses.js";
import type { Rule } from "./grammar.js";
import { topicOf } from "./topics.js";

const CHANGED =
  /\b(?:moved|postponed|rescheduled|pushed|changed|brought forward|delayed|now)\b|[改挪换调][到成为在]|推迟|提前|延[期后]/;

function namesTime({ quote, grammar }: Clause): boolean {
  return grammar.time.test(fold(quote)) || findDates(quote, { now: 0, timeZone: "UTC" }).length > 0;
}

/** The values that a match holds, as they were written. */
function valuesOf(clause: Clause, match: RegExpExecArray, rule: Rule): string[] {
  const range = match.indices?.groups?.value;
  if (!range) return [rule.effect === "retract" ? "" : clause.quote];
  const { trailer, separator, vague } = clause.grammar;
  const whole = clause.text.slice(...range).replace(trailer, "");
  let position = range[0];
  return (rule.list ? whole.split(separator) : [whole]).flatMap((part) => {
    const value = part.trim();
    const start = clause.text.indexOf(value, position);
    position = start + value.length;
    return value && !vague.test(value) ? [clause.written(start, position)] : [];
  });
}

function apply(rule: Rule, clause: Clause): Proposal[] {
  const subject = rule.request ? CUSTOMER : clause.subject;
  if (!subject || (clause.asks && !rule.request)) return [];
  const match = rule.pattern.exec(clause.text);
  if (!match || (rule.timed && !namesTime(clause))) return [];
  return valuesOf(clause, match, rule)
    .filter((value) => rule.accepts?.(value) ?? true)
    .filter((value) => !rule.proper || /[\p{Lu}\d]/u.test(value) || !/\p{Lu}/u.test(clause.quote))
    .map((value) => {
      const topic = rule.effect === "retract" ? "" : topicOf(rule.attribute, value, match);
      const isChange = rule.attribute === "plan" ? CHANGED.test(clause.text) : true;
      // Seats, pillows and the like are chosen one at a time; a plan goes only when it is moved.
      const replaces = topic && isChange && ["likes", "diet", "plan"].includes(rule.attribute);
      return {
        subject,
        attribute: topic ? `${rule.attribute}:${topic}` : rule.attribute,
        value,
        quote: clause.quote,
        effect: rule.effect ?? (replaces ? "replace" : undefined),
      };
    });
}

function statedIn(clause: Clause): Proposal[] {
  for (const rule of clause.grammar.rules) {
    const proposals = apply(rule, clause);
    if (proposals.length > 0) return proposals;
  }
  // "Don't forget my towel" asks for a towel; "remember that my locker is 42" states something.
  const { stressed, asks, subject, text, quote } = clause;
  const isNote = stressed && !asks && subject && /^(?:i|we)\b| (?:is|are) |[是在有]/.test(text);
  return isNote ? [{ subject: CUSTOMER, attribute: "note", value: quote, quote }] : [];
}

function promisedIn({ text, grammar, asks, quote }: Clause): Proposal[] {
  if (asks || !grammar.promise.test(text)) return [];
  return [{ subject: AGENT, attribute: "promise", value: quote, quote }];
}

/** Most of an agent's replies hold no promise, and are not worth taking apart. */
export function mayPromise(text: string): boolean {
  return /\b(?:will|shall|promise)\b|['’]ll\b|[会會将將]|马上|馬上|稍[后後]|保[证證]/i.test(text);
}

/** What rules find in a message: a customer's plain statements, or an agent's promises. */
export function proposeByRules({ role, text }: Pick<Message, "role" | "text">): Proposal[] {
  if (role !== "customer") return mayPromise(text) ? clausesOf(text).flatMap(promisedIn) : [];
  return isSmallTalk(text) ? [] : clausesOf(text).flatMap(statedIn);
}

/** Whether a customer's message tells something about them that rules would keep. */
export function statesFacts(text: string): boolean {
  return proposeByRules({ role: "customer", text }).some(
    ({ attribute }) => attribute !== "goal" && attribute !== "mood",
  );
}
