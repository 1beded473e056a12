import { z } from "zod";
import type { ChatModel } from "../../models/types.js";
import type { Customer } from "../../store/index.js";
import { fold, truncateTokens } from "../../text/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { Context } from "../context.js";
import type { Recollection } from "../search/recollection.js";
import type { KeptMessage, Statement } from "../storage/entries.js";
import { insert, readMessages } from "../storage/rows.js";
import { CATEGORIES, type Message } from "../types.js";
import { attributes, partsOf, traitsOf } from "./attributes.js";
import { valueWords } from "./history.js";
import { AGENT, CUSTOMER, personIn } from "./people.js";
import { clausesOf } from "./rules/clauses.js";
import { mayPromise } from "./rules/propose.js";
import { isSmallTalk } from "./small-talk.js";
import { admit, type Proposal, quotes, type WriteContext } from "./write-policy.js";

const extractPrompt = definePrompt(
  "memory-extract",
  new URL("../prompts/memory-extract.md", import.meta.url),
  ["attributes", "known"],
);

const MOST_FACTS = 8;
const KNOWN_SHOWN = 30;
const LONGEST_MESSAGE_TOKENS = 1000;

const extracted = z.object({
  quote: z.string(),
  subject: z.string(),
  category: z.enum(CATEGORIES),
  attribute: z.string(),
  value: z.string(),
  change: z.enum(["add", "replace", "retract"]),
  importance: z.number(),
});
const extraction = z.object({ facts: z.array(extracted) });

/** Whether a message is worth a model's reading. A plain question about the business is not. */
export function mayHoldFacts({ role, text }: Message): boolean {
  if (role !== "customer") return mayPromise(text) && /\b(?:i|we)\b|[我您]/i.test(text);
  if (isSmallTalk(text)) return false;
  return (
    /\b(?:my|our|i'm|i am|i've)\b|我[的家们]/.test(fold(text)) ||
    clausesOf(text).some(({ asks }) => !asks)
  );
}

function subjectOf({ subject, value }: z.infer<typeof extracted>): string {
  const name = fold(subject).trim();
  if (/^(?:|customer|user|me|i|self|我|客户|用户|顾客)$/.test(name)) return CUSTOMER;
  if (/^(?:agent|assistant|operator|客服)$/.test(name)) return AGENT;
  // A small model may name the value as the subject: "Shanghai, home: Shanghai".
  return personIn(name) ?? (fold(value).includes(name) ? CUSTOMER : name.slice(0, 40));
}

function proposalOf(fact: z.infer<typeof extracted>): Proposal {
  const attribute = fold(fact.attribute).trim().replace(/\s+/g, "_").slice(0, 60);
  const { quote, category, change } = fact;
  const traits = traitsOf(attribute);
  // Code knows which attributes hold one value: no model can make a dog replace a cat.
  const isSettled = traits && change !== "retract" && (traits.single || !partsOf(attribute).topic);
  return {
    subject: subjectOf(fact),
    attribute: category === "promise" ? "promise" : attribute,
    value: fact.value.trim(),
    quote: quote.trim(),
    category,
    effect: isSettled ? undefined : change,
    importance: Math.min(Math.max(fact.importance, 0.1), 0.9),
  };
}

/** Who someone is must be said outright: not asked, supposed or quoted, and not of a relative. */
function isPlainlySaid({ quote, subject }: Statement, message: Message): boolean {
  return clausesOf(message.text).some(
    (clause) =>
      !clause.asks &&
      (subject !== CUSTOMER || (clause.subject ?? CUSTOMER) === CUSTOMER) &&
      (quotes({ ...message, text: quote }, clause.quote) ||
        quotes({ ...message, text: clause.quote }, quote)),
  );
}

function saysTheSame(statement: Statement, known: Statement): boolean {
  if (statement.messageId !== known.messageId || statement.subject !== known.subject) return false;
  const words = valueWords(known.value);
  const sharesWords = valueWords(statement.value).some((word) => words.includes(word));
  const isSameSlot = statement.attribute === known.attribute && traitsOf(known.attribute)?.single;
  const isSameKind = statement.category === known.category || statement.quote === known.quote;
  return Boolean(isSameSlot) || (sharesWords && isSameKind);
}

function transcript(recollection: Recollection, messages: KeptMessage[]): string {
  const line = ({ role, text }: Message) =>
    `${role}: ${truncateTokens(text, LONGEST_MESSAGE_TOKENS).replace(/\s+/g, " ")}`;
  const [first] = messages;
  const thread = recollection.threads.messagesOf(first?.conversation ?? "");
  const before = thread[thread.findLastIndex(({ id }) => id === first?.id) - 1];
  const earlier = before ? `Earlier, for context only:\n${line(before)}\n\n` : "";
  return `${earlier}New messages:\n${messages.map(line).join("\n")}`;
}

export interface ExtractRequest extends Pick<WriteContext, "categories"> {
  messageIds: string[];
  signal: AbortSignal;
}

/** A reply that cannot be parsed throws, so the job fails where it can be seen and is retried. */
export async function extractFacts(
  context: Context,
  chat: ChatModel,
  customer: Customer,
  { messageIds, categories, signal }: ExtractRequest,
): Promise<void> {
  const { runtime, store, cache } = context;
  const { recollection } = await cache.open(customer);
  const messages = messageIds.flatMap((id) => recollection.messages.get(id) ?? []);
  if (messages.length === 0) return;
  const known = recollection.currentFacts(runtime.now()).slice(-KNOWN_SHOWN);
  const { value } = await chat.object({
    purpose: "memory.extract",
    system: context.prompt(extractPrompt, {
      attributes: [...attributes().keys()].join(", "),
      known:
        known.map((fact) => `- ${fact.subject}, ${fact.attribute}: ${fact.value}`).join("\n") ||
        "nothing",
    }),
    messages: [{ role: "user", text: transcript(recollection, messages) }],
    schema: extraction,
    maxOutputTokens: 800,
    customerId: customer.id,
    signal,
  });

  const policy = { runtime, categories, timeZone: context.timeZone() };
  const stated = recollection.statements.all();
  const admitted: Statement[] = [];
  for (const proposal of value.facts.slice(0, MOST_FACTS).map(proposalOf)) {
    const [statement] = messages.flatMap((message) => {
      const sound = admit(proposal, message, "model", policy);
      return sound && (sound.category !== "profile" || isPlainlySaid(sound, message)) ? sound : [];
    });
    if (!statement || [...stated, ...admitted].some((each) => saysTheSame(statement, each)))
      continue;
    admitted.push(statement);
  }
  runtime.log.debug({ proposed: value.facts.length, admitted: admitted.length }, "facts extracted");
  if (admitted.length === 0) return;

  await store.write(async (tx) => {
    const kept = (await readMessages(tx, customer, messageIds)).map(({ entry }) => entry.id);
    const sourced = admitted.filter(({ messageId }) => kept.includes(messageId ?? ""));
    await insert(
      tx,
      customer,
      sourced.map((entry) => ({ entry })),
    );
  });
}
