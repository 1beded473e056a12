import { InputError, NotFoundError } from "../../errors.js";
import type { Customer } from "../../store/index.js";
import { detectLanguage, withoutSecrets } from "../../text/index.js";
import type { Context } from "../context.js";
import { embedMissing } from "../embedding.js";
import { expiryOf } from "../facts/attributes.js";
import { withPredecessors } from "../facts/history.js";
import { proposeByRules } from "../facts/rules/propose.js";
import { withDates } from "../facts/written-dates.js";
import type { Recollection } from "../search/recollection.js";
import { queryFor } from "../search/search.js";
import type { Statement } from "../storage/entries.js";
import { advance, insert, overwrite } from "../storage/rows.js";
import type { Fact, Forgotten } from "../types.js";
import { type Selection, selectAbout, selectLatest, subjectOf, withEchoes } from "./select.js";
import { namesLatest } from "./wording.js";

const LONGEST_CORRECTION = 300;

function statementOf({ statements }: Recollection, factId: string): Statement {
  const statement = statements.get(factId);
  if (statement) return statement;
  throw new NotFoundError("unknown_fact", `This customer has no fact ${factId}.`);
}

/** In "I'm allergic to nuts and I live in Paris", the allergy outlives the address. */
function bystanders(recollection: Recollection, chosen: Statement[], messageIds: string[]) {
  const overlap = (a: string, b: string) => a.includes(b) || b.includes(a);
  return recollection.statements.all().flatMap((statement): Statement[] => {
    const { id, messageId, quote, category, value } = statement;
    const isLasting = category === "profile" || category === "preference";
    if (!isLasting || !messageIds.includes(messageId ?? "")) return [];
    const beside = chosen.filter((each) => each.messageId === messageId);
    if (beside.some((each) => each.id === id || overlap(each.value, value))) return [];
    const said = recollection.messages.get(messageId ?? "")?.text ?? "";
    const isWholeMessage = beside.length === 0 && quote.length > said.length * 0.7;
    return isWholeMessage ? [] : [{ ...statement, messageId: null, quote: value }];
  });
}

async function forgetSelection(
  context: Context,
  customer: Customer,
  select: (recollection: Recollection) => Selection | Promise<Selection>,
): Promise<Forgotten> {
  const { recollection, epoch } = await context.cache.open(customer);
  const selection = await select(recollection);
  const { history, statements } = recollection;
  const ids = withPredecessors(
    selection.statements.map(({ id }) => id),
    history,
  );
  const chosen = ids.flatMap((id) => statements.get(id) ?? []);
  const messageIds = withEchoes(recollection, { ...selection, statements: chosen });

  const spared = bystanders(recollection, chosen, messageIds);
  const isCurrent = await context.store.write(async (tx) => {
    if ((await advance(tx, customer, {})).epoch !== epoch) return false;
    await overwrite(
      tx,
      customer,
      spared.map((entry) => ({ entry })),
    );
    return true;
  });
  if (!isCurrent) return forgetSelection(context, customer, select);

  // A fact without a message goes by its own id, so that a restore forgets it again too.
  const unsourced = chosen.filter(({ messageId }) => !messageId).map(({ id }) => id);
  await context.customers.forget(customer, [...messageIds, ...unsourced]);
  const left = (await context.cache.open(customer)).recollection.statements;
  return { facts: history.facts.filter(({ id }) => !left.get(id)), messageIds };
}

export async function forgetAbout(
  context: Context,
  customer: Customer,
  about: string,
): Promise<Forgotten> {
  if (namesLatest(about)) return forgetSelection(context, customer, selectLatest);
  await embedMissing(context, customer, {}).catch(() => {
    context.runtime.log.warn({ customer: customer.id }, "forgetting without the latest vectors");
  });
  return forgetSelection(context, customer, async (recollection) =>
    selectAbout(recollection, await queryFor(context, recollection, subjectOf(about))),
  );
}

export function forgetFact(
  context: Context,
  customer: Customer,
  factId: string,
): Promise<Forgotten> {
  return forgetSelection(context, customer, (recollection) => {
    const { subject, attribute, value } = statementOf(recollection, factId);
    const saysIt = (each: Statement) =>
      each.subject === subject && each.attribute === attribute && each.value === value;
    return { statements: recollection.statements.all().filter(saysIt), messages: [] };
  });
}

export function forgetAll(context: Context, customer: Customer): Promise<Forgotten> {
  return forgetSelection(context, customer, ({ statements, messages }) => ({
    statements: statements.all(),
    messages: messages.all(),
  }));
}

/** `text` is the new value, or a sentence or line that states it. */
export async function correct(
  { cache, store, runtime, timeZone }: Context,
  customer: Customer,
  factId: string,
  text: string,
): Promise<Fact> {
  const written = text.trim();
  if (!written || written.length > LONGEST_CORRECTION || withoutSecrets(written) !== written) {
    throw new InputError(
      "invalid_correction",
      `A correction has 1 to ${LONGEST_CORRECTION} characters, and no card number or password.`,
    );
  }
  const { recollection } = await cache.open(customer);
  const { order, ...old } = statementOf(recollection, factId);
  const label = recollection.history.facts
    .find(({ id }) => id === factId)
    ?.text.slice(0, -old.value.length);
  const stated = proposeByRules({ role: "customer", text: written }).find(
    ({ attribute }) => attribute === old.attribute,
  );
  const bare = label && written.startsWith(label) ? written.slice(label.length) : written;
  const at = Math.max(runtime.now(), old.at);
  const value = withDates(stated?.value ?? bare, at, timeZone());
  const date = /\d{4}-\d\d-\d\d/.exec(value)?.[0] ?? null;
  const entry: Statement = {
    ...old,
    id: runtime.id("fact"),
    value,
    quote: written,
    language: detectLanguage(written, old.language),
    effect: old.effect === "replace" ? "replace" : "add",
    corrects: factId,
    messageId: null,
    by: "staff",
    at,
    date,
    expiresAt: expiryOf({ ...old, at, date }),
  };
  await store.write((tx) => insert(tx, customer, [{ entry }]));
  const { facts } = (await cache.open(customer)).recollection.history;
  const fact = facts.find(({ id }) => id === entry.id) ?? facts.find(({ id }) => id === factId);
  if (fact) return fact;
  throw new NotFoundError("unknown_fact", `The fact ${factId} was forgotten meanwhile.`);
}
