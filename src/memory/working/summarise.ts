import { ServiceError } from "../../errors.js";
import type { ChatModel } from "../../models/types.js";
import type { Customer } from "../../store/index.js";
import { truncateTokens, withoutSecrets } from "../../text/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { Context } from "../context.js";
import { withDates } from "../facts/written-dates.js";
import type { MemoryPolicy } from "../policy.js";
import type { Recollection } from "../search/recollection.js";
import type { KeptMessage, KeptSummary } from "../storage/entries.js";
import { advance, overwrite } from "../storage/rows.js";
import { extractSummary } from "./extract-summary.js";
import { recentWindow } from "./window.js";

const summaryPrompt = definePrompt(
  "memory-summary",
  new URL("../prompts/memory-summary.md", import.meta.url),
  ["words"],
);

const MESSAGES_AT_ONCE = 40;
const LONGEST_MESSAGE_TOKENS = 200;

type Draft = Pick<KeptSummary, "text" | "messageIds" | "by">;

interface Work {
  customer: Customer;
  recollection: Recollection;
  previous: KeptSummary | undefined;
  fresh: KeptMessage[];
  tokens: number;
  signal: AbortSignal;
}

/** A summary is brought up to date each time this many tokens have been said. */
export function stepOf({ recentTokens }: MemoryPolicy): number {
  return Math.max(Math.floor(recentTokens / 3), 1);
}

async function byModel(context: Context, chat: ChatModel, work: Work): Promise<Draft> {
  const { customer, previous, fresh, tokens, signal } = work;
  const lines = fresh.map(({ role, text, at }) => {
    const words = withDates(truncateTokens(text, LONGEST_MESSAGE_TOKENS), at, context.timeZone());
    return `${role}: ${words.replace(/\s+/g, " ")}`;
  });
  const notes = `Notes so far:\n${previous?.text || "(none)"}\n\nNew messages:\n${lines.join("\n")}`;
  const result = await chat.generate({
    purpose: "memory.summary",
    system: context.prompt(summaryPrompt, { words: Math.round(tokens * 0.6) }),
    messages: [{ role: "user", text: notes }],
    maxOutputTokens: tokens * 2,
    customerId: customer.id,
    signal,
  });
  const text = truncateTokens(withoutSecrets(result.text.trim()), tokens);
  if (!text) throw new ServiceError("empty_summary", "The chat model wrote an empty summary.");
  const messageIds = [...(previous?.messageIds ?? []), ...fresh.map(({ id }) => id)];
  return { text, messageIds, by: "model" };
}

function byExtract(context: Context, { recollection, previous, fresh, tokens }: Work): Draft {
  const ids = previous?.messageIds.slice(-4 * MESSAGES_AT_ONCE) ?? [];
  const earlier = ids.flatMap((id) => recollection.messages.get(id) ?? []);
  return { ...extractSummary([...earlier, ...fresh], tokens, context.timeZone()), by: "extract" };
}

async function draft(context: Context, work: Work): Promise<Draft> {
  const chat = context.models.chat();
  if (!chat) return byExtract(context, work);
  try {
    return await byModel(context, chat, work);
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    context.runtime.log.warn({ code: error.code }, "summary extracted, since the model failed");
    return byExtract(context, work);
  }
}

/**
 * Takes into the summary what has left the window of recent turns, and what will leave it before
 * the next step, so that no turn falls between the two.
 */
export async function summarise(
  context: Context,
  customer: Customer,
  {
    conversation,
    policy,
    signal,
  }: { conversation: string; policy: MemoryPolicy; signal: AbortSignal },
): Promise<void> {
  const recentTokens = policy.recentTokens - stepOf(policy);
  while (policy.summaryTokens > 0 && !signal.aborted) {
    const { recollection, epoch } = await context.cache.open(customer);
    const messages = recollection.threads.messagesOf(conversation);
    const previous = recollection.summaries.get(conversation);
    const start = messages.findLastIndex(({ id }) => id === previous?.through) + 1;
    const end = messages.length - recentWindow(messages, { recentTokens }).length;
    const fresh = messages.slice(start, Math.min(end, start + MESSAGES_AT_ONCE));
    const last = fresh.at(-1);
    if (!last) return;

    const tokens = policy.summaryTokens;
    const written = await draft(context, {
      customer,
      recollection,
      previous,
      fresh,
      tokens,
      signal,
    });
    const place = { id: conversation, conversation, at: last.at, through: last.id };
    await context.store.write(async (tx) => {
      // Something was forgotten meanwhile, and may be in these words: the loop starts afresh.
      if ((await advance(tx, customer, {})).epoch !== epoch) return;
      await overwrite(tx, customer, [{ entry: { kind: "summary", ...place, ...written } }]);
    });
  }
}
