import { z } from "zod";
import { fold } from "../../text/index.js";
import type { KeptMessage, Statement } from "../storage/entries.js";
import { CATEGORIES, type Fact } from "../types.js";
import { holdsOneValue, isVital, traitsOf } from "./attributes.js";
import { factsAt } from "./changes/known.js";
import { isSameKind, saysSame, shareIn, sharesTopic } from "./changes/likeness.js";
import { itemsOf } from "./history.js";
import { AGENT, CUSTOMER, mayBeSeveral, personIn } from "./people.js";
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

export type Extracted = z.infer<typeof extractedFact>;

function subjectOf({ subject, value }: Extracted): string {
  const name = fold(subject).trim();
  if (/^(?:|customer|user|me|i|self|我|客户|用户|顾客)$/.test(name)) return CUSTOMER;
  if (/^(?:agent|assistant|operator|客服)$/.test(name)) return AGENT;
  // A small model may name the value as the subject: "Shanghai, home: Shanghai".
  return personIn(name) ?? (fold(value).includes(name) ? CUSTOMER : name.slice(0, 40));
}

type Claim = Pick<Fact, "subject" | "attribute" | "value">;

/** The facts that a retraction names. If it names none, the only one of its kind. */
function withdrawnBy({ attribute, value }: Claim, facts: Fact[]): Fact[] {
  const alike = facts.filter((fact) => isSameKind(fact.attribute, attribute));
  // An allergy to nuts does not go with one to pine nuts, nor with a liking for nuts.
  const isNamed = (fact: Fact): boolean =>
    isVital(fact)
      ? alike.includes(fact) && itemsOf(fact.value).some((item) => saysSame(item, value))
      : Math.max(shareIn(value, fact.value), shareIn(fact.value, value)) > 0.5;
  const named = [alike, facts].map((some) => some.filter(isNamed)).find(({ length }) => length > 0);
  const mayGoUnnamed = alike.length === 1 && (value === "" || holdsOneValue(attribute));
  return named ?? (mayGoUnnamed ? alike.filter((fact) => !isVital(fact)) : []);
}

/** The facts that a new value takes the place of: those that the message names, or the latest. */
function replacedBy({ attribute, value }: Claim, text: string, facts: Fact[]): Fact[] {
  const alike = facts.filter(
    (fact) =>
      isSameKind(fact.attribute, attribute) &&
      sharesTopic(fact.attribute, attribute) !== false &&
      !saysSame(fact.value, value),
  );
  const named = alike.filter((fact) => shareIn(fact.value, text) === 1);
  // A second pet is no correction of the first, and of two allergies neither is plainly meant.
  const isUnclear =
    traitsOf(attribute)?.accumulates || (alike.length > 1 && isVital({ attribute }));
  return named.length > 0 || isUnclear ? named : alike.slice(-1);
}

/** The model says that something is replaced or withdrawn, and code finds which fact that is. */
function proposalOf(fact: Extracted, message: KeptMessage, known: Fact[]): Proposal {
  const named = fold(fact.attribute).trim().replace(/\s+/g, "_").slice(0, 60);
  const attribute = fact.category === "promise" ? "promise" : named;
  const claim = { subject: subjectOf(fact), attribute, value: fact.value.trim() };
  const theirs = known.filter(({ subject }) => subject === claim.subject);
  const proposal = {
    ...claim,
    quote: fact.quote.trim(),
    category: fact.category,
    importance: Math.min(Math.max(fact.importance, 0.1), 0.9),
  };
  if (fact.change === "retract") {
    const replaces = withdrawnBy(claim, theirs).map(({ id }) => id);
    return { ...proposal, value: "", effect: "retract", replaces };
  }
  const isChange = fact.change === "replace";
  const replaced = isChange ? replacedBy(claim, message.text, theirs) : [];
  const takesPlace = holdsOneValue(attribute) && (isChange || !mayBeSeveral(claim.subject));
  return {
    ...proposal,
    effect: takesPlace ? "replace" : "add",
    replaces: replaced.map(({ id }) => id),
    carries: replaced.map(({ value }) => value).join(" "),
  };
}

interface Reading extends WriteContext {
  /** What was stated before this message. */
  earlier: Statement[];
}

export function isStatedIn(message: KeptMessage, fact: Extracted, policy: WriteContext): boolean {
  // A bare name is admitted only as a correction, and what it corrects is not known yet.
  const carries = fact.change === "replace" ? fact.value : "";
  return (
    admit({ ...proposalOf(fact, message, []), carries }, message, "model", policy) !== undefined
  );
}

/** The model's facts whose quotes and values are in the message, each once. */
export function statementsFrom(
  facts: Extracted[],
  message: KeptMessage,
  reading: Reading,
): Statement[] {
  const known = factsAt(reading.earlier, message.at);
  const admitted = facts.flatMap(
    (fact) => admit(proposalOf(fact, message, known), message, "model", reading) ?? [],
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
  const sharesQuote = first.quote.includes(model.quote) || model.quote.includes(first.quote);
  // What only takes something back states no fact, whatever the classifier saw in it.
  if (model.effect === "retract" && first.value && !isVital(first))
    return model.quote.includes(first.quote);
  // Of "allergic to eggs and milk" a model may give one. The other stays.
  if (first.value && traitsOf(first.attribute)?.listed) return false;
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
