import { z } from "zod";
import { fold } from "../../text/index.js";
import type { Recollection } from "../search/recollection.js";
import type { KeptMessage, Statement } from "../storage/entries.js";
import { CATEGORIES } from "../types.js";
import { traitsOf } from "./attributes.js";
import { type Known, knownAt, messagesBefore } from "./changes/known.js";
import { isSameKind, shareIn } from "./changes/likeness.js";
import { takesPlace, targetsOf } from "./changes/targets.js";
import { AGENT, CUSTOMER, personIn } from "./people.js";
import { admit, type Proposal, type WriteContext } from "./write-policy.js";

/** A fact as a chat model gives it. */
export const extractedFact = z.object({
  quote: z.string(),
  subject: z.string(),
  category: z.enum(CATEGORIES),
  attribute: z.string(),
  value: z.string(),
  change: z.enum(["add", "replace", "retract"]),
  importance: z.number(),
});

type Extracted = z.infer<typeof extractedFact>;

function subjectOf({ subject, value }: Extracted): string {
  const name = fold(subject).trim();
  if (/^(?:|customer|user|me|i|self|我|客户|用户|顾客)$/.test(name)) return CUSTOMER;
  if (/^(?:agent|assistant|operator|客服)$/.test(name)) return AGENT;
  // A small model may name the value as the subject: "Shanghai, home: Shanghai".
  return personIn(name) ?? (fold(value).includes(name) ? CUSTOMER : name.slice(0, 40));
}

/** The model says that something is replaced or withdrawn, and code finds which fact that is. */
function proposalOf(fact: Extracted, message: KeptMessage, known: Known): Proposal {
  const named = fold(fact.attribute).trim().replace(/\s+/g, "_").slice(0, 60);
  const attribute = fact.category === "promise" ? "promise" : named;
  const [subject, value, quote] = [subjectOf(fact), fact.value.trim(), fact.quote.trim()];
  const [replaces, ends] = [Number(fact.change === "replace"), Number(fact.change === "retract")];
  const former = known.facts.find(
    (each) =>
      replaces && isSameKind(each.attribute, attribute) && shareIn(each.value, message.text) === 1,
  );
  // A second pet is no correction of the first, unless the message names the first.
  const corrects = traitsOf(attribute)?.accumulates ? 0 : replaces;
  const manner = { corrects, changes: replaces, adds: 0, ends };
  const values = value ? [value] : [];
  const old = former && former.value !== value ? former.value : "";
  const told = {
    subject,
    saysWhose: true,
    attribute,
    quote: message.text,
    values,
    old,
    manner,
    kinds: {},
  };
  const { replaced } = targetsOf(ends ? { ...told, quote: value } : told, known);
  const effect = takesPlace(told) ? "replace" : "add";
  return {
    subject,
    attribute,
    value: ends ? "" : value,
    quote,
    category: fact.category,
    effect: ends ? "retract" : effect,
    replaces: replaced.map(({ id }) => id),
    importance: Math.min(Math.max(fact.importance, 0.1), 0.9),
  };
}

interface Reading extends WriteContext {
  recollection: Recollection;
  /** What was stated in other messages than these. */
  earlier: Statement[];
}

/** The model's facts whose quotes and values are in the messages, each once. */
export function statementsFrom(
  facts: Extracted[],
  messages: KeptMessage[],
  reading: Reading,
): Statement[] {
  const admitted = facts.flatMap((fact) =>
    messages
      .flatMap((message) => {
        const known = knownAt(
          reading.earlier,
          message,
          messagesBefore(reading.recollection, message).at(-1),
        );
        return admit(proposalOf(fact, message, known), message, "model", reading) ?? [];
      })
      .slice(0, 1),
  );
  const keyOf = ({ subject, attribute, value, replaces }: Statement): string =>
    JSON.stringify([subject, attribute, value, replaces]);
  return [...new Map(admitted.map((statement) => [keyOf(statement), statement])).values()];
}

/** Whether the model's statement is its reading of the words that an earlier one came from. */
function readsAgain(model: Statement, first: Statement): boolean {
  if (first.by === "staff" || first.messageId !== model.messageId) return false;
  if (Math.max(shareIn(model.value, first.value), shareIn(first.value, model.value)) >= 0.5) {
    // An allergy that a model files under something else would no longer enter every prompt.
    return isSameKind(first.attribute, model.attribute) || !traitsOf(first.attribute)?.standing;
  }
  // Of "allergic to eggs and milk" a model may give one. The other stays.
  if (first.value && traitsOf(first.attribute)?.listed) return false;
  const sharesQuote = first.quote.includes(model.quote) || model.quote.includes(first.quote);
  const sharesEffect = (first.effect === "retract") === (model.effect === "retract");
  return sharesQuote && sharesEffect && isSameKind(first.attribute, model.attribute);
}

/**
 * The model's statements take the place of the classifier's for the same words. Each takes over
 * that one's id and order, so that a correction which came in the meantime still applies to it.
 */
export function superseding(
  admitted: Statement[],
  stored: Statement[],
): { statements: Statement[]; removed: string[] } {
  const outread = new Set(
    stored.filter((first) => admitted.some((each) => readsAgain(each, first))),
  );
  const statements = admitted.map((statement) => {
    const first = [...outread].find((each) => readsAgain(statement, each));
    if (!first) return statement;
    outread.delete(first);
    return { ...statement, id: first.id, order: first.order };
  });
  return { statements, removed: [...outread].map(({ id }) => id) };
}
