import type { Customer } from "../../../store/index.js";
import { withoutSecrets } from "../../../text/index.js";
import type { Context } from "../../context.js";
import type { Recollection } from "../../search/recollection.js";
import type { Statement } from "../../storage/entries.js";
import type { Doubt, DoubtAnswer, Fact, SettledDoubt } from "../../types.js";
import { LIKELY } from "../reading/labels.js";
import { scorerFor } from "../reading/scores.js";
import { shareIn } from "./likeness.js";

/** The first vital fact that one of these statements may have replaced. */
export function doubtIn(statements: Statement[], recollection: Recollection): Doubt | null {
  for (const { doubts, value } of statements) {
    const old = recollection.history.facts.find(({ id }) => id === doubts);
    if (old) return { old, value };
  }
  return null;
}

/**
 * Reads the answer to "does that still hold?". The old fact goes only on a plain no, on "not any
 * more" or on "just the new one". What is neither these nor a wish to keep it is no answer.
 */
export async function settleDoubt(
  { cache, models, runtime }: Context,
  customer: Customer,
  { factId, message, said }: DoubtAnswer,
): Promise<SettledDoubt | null> {
  const { recollection } = await cache.open(customer);
  const old = recollection.statements.get(factId);
  if (!old) return null;
  const { text } = message;
  const scores = (await scorerFor([text], models.builtInEmbedder()))(text);
  const names = ({ value }: Pick<Fact, "value">): boolean => shareIn(value, text) > 0.5;
  const onlyNew = scores.only >= LIKELY && !names(old);
  const isOver = scores.ends >= LIKELY && !recollection.currentFacts(runtime.now()).some(names);
  if (said !== "no") {
    const keeps = said === "yes" || Math.max(scores.adds, scores.unsure) >= LIKELY;
    if (keeps) return onlyNew ? null : { holds: true, statements: [] };
    if (!onlyNew && !isOver) return null;
  }

  const { order, corrects, doubts, ...earlier } = old;
  const retraction: Statement = {
    ...earlier,
    id: runtime.id("fact"),
    effect: "retract",
    value: "",
    replaces: [factId],
    quote: withoutSecrets(text),
    messageId: message.id,
    by: "classifier",
    at: message.at,
  };
  return { holds: false, statements: [retraction] };
}
