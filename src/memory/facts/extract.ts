import { z } from "zod";
import type { ChatModel } from "../../models/types.js";
import { type Customer, FACTS_TOPIC, type Tx } from "../../store/index.js";
import { truncateTokens } from "../../text/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { Context } from "../context.js";
import type { Recollection } from "../search/recollection.js";
import type { KeptMessage } from "../storage/entries.js";
import { overwrite, readAll, readMessages, remove } from "../storage/rows.js";
import type { Message } from "../types.js";
import { attributes } from "./attributes.js";
import { factsAt } from "./changes/known.js";
import {
  type Extracted,
  extractedFact,
  isStatedIn,
  statementsFrom,
  superseding,
} from "./extracted.js";
import { sentencesOf, textsOf } from "./reading/clauses.js";
import { isQuestion } from "./reading/read-message.js";
import { scoresOf } from "./reading/scores.js";
import { isSmallTalk } from "./small-talk.js";
import type { WriteContext } from "./write-policy.js";

const extractPrompt = definePrompt(
  "memory-extract",
  new URL("../prompts/memory-extract.md", import.meta.url),
  ["attributes", "known"],
);

const MOST_FACTS_A_MESSAGE = 8;
const LEAST_OUTPUT_TOKENS = 800;
const OUTPUT_TOKENS_A_MESSAGE = 150;
const KNOWN_SHOWN = 30;
const LONGEST_MESSAGE_TOKENS = 1000;
/** Any chance of a promise, or of a fact within a question, beyond this is worth a model's reading. */
const CONCEIVABLE = 0.1;

const extraction = z.object({ facts: z.array(extractedFact) });

/** Only courtesy, plain questions and replies that promise nothing are not worth a call. */
export function mayHoldFacts({ role, text }: Message): boolean {
  return sentencesOf(text).some((sentence) => {
    const parts = textsOf([sentence]).filter((part) => !isSmallTalk(part));
    const scores = parts.map((part) => scoresOf(part));
    if (role !== "customer") return scores.some(({ promise = 0 }) => promise >= CONCEIVABLE);
    const asks = isQuestion({ text: sentence.text, scores: scoresOf(sentence.text) });
    return scores.some(({ states }) => !asks || states >= CONCEIVABLE);
  });
}

function transcript(recollection: Recollection, messages: KeptMessage[]): string {
  const line = ({ role, text }: Message) =>
    `${role}: ${truncateTokens(text, LONGEST_MESSAGE_TOKENS).replace(/\s+/g, " ")}`;
  const [first] = messages;
  const thread = recollection.threads.messagesOf(first?.conversation ?? "");
  const place = thread.findLastIndex(({ id }) => id === first?.id);
  // A correction makes sense only beside the exchange that it corrects.
  const before = thread.slice(Math.max(0, place - 2), Math.max(0, place)).map(line);
  const earlier = before.length > 0 ? `Earlier, for context only:\n${before.join("\n")}\n\n` : "";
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
  const [first] = messages;
  if (!first) return;
  // The model reads these messages afresh, so it is not shown what the classifier made of them.
  const earlier = recollection.statements
    .all()
    .filter(({ messageId }) => !messageIds.includes(messageId ?? ""));
  const known = factsAt(earlier, first.at).slice(-KNOWN_SHOWN);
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
    maxOutputTokens: Math.max(LEAST_OUTPUT_TOKENS, messages.length * OUTPUT_TOKENS_A_MESSAGE),
    customerId: customer.id,
    signal,
  });

  if (value.facts.length === 0) return;
  const policy = { runtime, categories, timeZone: context.timeZone() };
  await store.write((tx) => storeInOrder(context, tx, customer, value.facts, messageIds, policy));
}

/** Message by message, so that a correction finds the fact that an earlier message of these gave. */
async function storeInOrder(
  { store }: Context,
  tx: Tx,
  customer: Customer,
  facts: Extracted[],
  messageIds: string[],
  policy: WriteContext,
): Promise<void> {
  // Read again, since a message may have been forgotten while the model worked.
  const kept = (await readMessages(tx, customer, messageIds)).map(({ entry }) => entry);
  let left = facts;
  for (const [place, id] of messageIds.entries()) {
    const message = kept.find((each) => each.id === id);
    const own = message ? left.filter((fact) => isStatedIn(message, fact, policy)) : [];
    if (!message || own.length === 0) continue;
    left = left.filter((fact) => !own.includes(fact));
    const stored = (await readAll(tx, customer, "fact")).map(({ entry }) => entry);
    const unread = messageIds.slice(place);
    const earlier = stored.filter(({ messageId }) => !unread.includes(messageId ?? ""));
    const reading = { ...policy, earlier };
    const admitted = statementsFrom(own.slice(0, MOST_FACTS_A_MESSAGE), message, reading);
    const { statements, removed } = superseding(admitted, stored);
    await store.signal(tx, FACTS_TOPIC);
    await remove(tx, customer, "fact", removed);
    await overwrite(
      tx,
      customer,
      statements.map((entry) => ({ entry })),
    );
  }
}
