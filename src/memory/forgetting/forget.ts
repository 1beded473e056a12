import { CONTACT_FIELDS, type Customer, profileFieldId } from "../../store/index.js";
import type { Context } from "../context.js";
import { embedMissing } from "../embedding.js";
import { statementOf } from "../facts/correct.js";
import { withPredecessors } from "../facts/history.js";
import type { Recollection } from "../search/recollection.js";
import { queryFor } from "../search/search.js";
import type { Statement } from "../storage/entries.js";
import { advance, overwrite } from "../storage/rows.js";
import type { ForgetTarget, ForgettingPlan, Forgotten } from "../types.js";
import { selectOutsideMemory } from "./outside-memory.js";
import { type Selection, selectAbout, selectExactly, withEchoes } from "./select.js";
import { subjectOf } from "./subject.js";

type Select = (recollection: Recollection) => Selection | Promise<Selection>;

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

async function planOf(
  context: Context,
  customer: Customer,
  recollection: Recollection,
  selection: Selection,
  target: ForgetTarget | undefined,
): Promise<ForgettingPlan> {
  const { history, statements } = recollection;
  const selected = selection.statements.map(({ id }) => id);
  const chosen = withPredecessors(selected, history).flatMap((id) => statements.get(id) ?? []);
  const remembered = withEchoes(recollection, { ...selection, statements: chosen });
  const outside = await selectOutsideMemory(context, customer, chosen, target);
  const messageIds = [...new Set([...remembered, ...outside.messageIds])];
  const fields = (target === "all" ? CONTACT_FIELDS : outside.profile).map(profileFieldId);
  const spared = bystanders(recollection, chosen, messageIds);
  const factIds = chosen.map(({ id }) => id);
  const goes = ({ id, messageId }: { id: string; messageId: string | null }): boolean =>
    factIds.includes(id) ||
    (messageIds.includes(messageId ?? "") && !spared.some((each) => each.id === id));
  // A fact without a message goes by its own id, so that a restore forgets it again too.
  const unsourced = chosen.filter(({ messageId }) => !messageId).map(({ id }) => id);
  return {
    facts: history.facts.filter(goes),
    messageIds,
    factIds,
    profile: outside.profile,
    async apply(tx, also = []) {
      await overwrite(
        tx,
        customer,
        spared.map((entry) => ({ entry })),
      );
      return context.customers.forgetWithin(tx, customer, [
        ...new Set([...messageIds, ...unsourced, ...fields, ...also]),
      ]);
    },
  };
}

async function selectorOf(
  context: Context,
  customer: Customer,
  target: ForgetTarget,
): Promise<Select> {
  if (target === "all") {
    return ({ statements, messages }) => ({
      statements: statements.all(),
      messages: messages.all(),
    });
  }
  if ("messageIds" in target) return (recollection) => selectExactly(recollection, target);
  await embedMissing(context, customer, {}).catch(() => {
    context.runtime.log.warn({ customer: customer.id }, "forgetting without the latest vectors");
  });
  const subject = subjectOf(target.about);
  return async (recollection) =>
    selectAbout(recollection, await queryFor(context, recollection, subject));
}

export async function planForgetting(
  context: Context,
  customer: Customer,
  target: ForgetTarget,
): Promise<ForgettingPlan> {
  const select = await selectorOf(context, customer, target);
  const { recollection } = await context.cache.open(customer);
  return planOf(context, customer, recollection, await select(recollection), target);
}

/** Selects again if something else was forgotten meanwhile. */
async function forgetNow(
  context: Context,
  customer: Customer,
  select: Select,
  target?: ForgetTarget,
): Promise<Forgotten> {
  const { recollection, epoch } = await context.cache.open(customer);
  const plan = await planOf(context, customer, recollection, await select(recollection), target);
  const finish = await context.store.write(async (tx) =>
    (await advance(tx, customer, {})).epoch === epoch ? plan.apply(tx) : undefined,
  );
  if (!finish) return forgetNow(context, customer, select, target);
  await finish();
  return { facts: plan.facts, messageIds: plan.messageIds };
}

export async function forgetAbout(
  context: Context,
  customer: Customer,
  about: string,
): Promise<Forgotten> {
  return forgetNow(context, customer, await selectorOf(context, customer, { about }), { about });
}

export async function forgetAll(context: Context, customer: Customer): Promise<Forgotten> {
  return forgetNow(context, customer, await selectorOf(context, customer, "all"), "all");
}

export function forgetFact(
  context: Context,
  customer: Customer,
  factId: string,
): Promise<Forgotten> {
  return forgetNow(context, customer, (recollection) => {
    const { subject, attribute, value } = statementOf(recollection, factId);
    const saysIt = (each: Statement) =>
      each.subject === subject && each.attribute === attribute && each.value === value;
    return { statements: recollection.statements.all().filter(saysIt), messages: [] };
  });
}
