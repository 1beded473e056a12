import { type Customer, FACTS_TOPIC, type Tx } from "../store/index.js";
import { withoutSecrets } from "../text/index.js";
import type { Background } from "./background.js";
import type { Context } from "./context.js";
import { doubtIn } from "./facts/changes/doubts.js";
import { learn, promisesIn } from "./facts/learn.js";
import { isSmallTalk } from "./facts/small-talk.js";
import { gatherUnread } from "./facts/unread.js";
import type { KeptMessage } from "./storage/entries.js";
import { type Head, insert } from "./storage/rows.js";
import {
  CATEGORIES,
  type Category,
  type Learned,
  type Message,
  type OutsideText,
  type Recording,
  type Statement,
} from "./types.js";
import { stepOf } from "./working/summarise.js";
import { tokensOf } from "./working/window.js";

/** An agent's replies get their vectors once in this many tokens. Their words are found at once. */
const EMBED_STEP = 600;

export interface Incoming {
  message: KeptMessage;
  learn: boolean;
}

export function keptMessage(message: Message, conversation: string): KeptMessage {
  const { id, at, role, speaker, text } = message;
  return { kind: "message", id, at, role, speaker, conversation, text: withoutSecrets(text) };
}

export function writeContext({ runtime, timeZone }: Context, categories: readonly Category[]) {
  return { runtime, categories, timeZone: timeZone() };
}

/** Stores messages, and the statements of those that were not there before. */
export async function keep(
  { recentVectors, store }: Context,
  tx: Tx,
  customer: Customer,
  incoming: Incoming[],
  statements: Statement[],
): Promise<{ head: Head; added: Incoming[]; tokens: number; lacksVectors: boolean }> {
  const tokens = incoming.reduce((sum, { message }) => sum + tokensOf(message), 0);
  const entries = incoming.map(({ message }) => ({
    entry: message,
    vector: recentVectors.get(message.text),
  }));
  const { head, inserted } = await insert(tx, customer, entries, tokens);
  const added = incoming.filter(({ message }) => inserted.delete(message.id));

  const teaching = new Set(added.filter((each) => each.learn).map(({ message }) => message.id));
  const facts = statements.filter(({ messageId }) => teaching.has(messageId ?? ""));
  if (facts.length > 0) {
    await store.signal(tx, FACTS_TOPIC);
    await insert(
      tx,
      customer,
      facts.map((entry) => ({ entry })),
    );
  }
  const lacksVectors =
    facts.length > 0 ||
    entries.some(
      ({ entry, vector }) => !vector && entry.role !== "agent" && !isSmallTalk(entry.text),
    );
  return { head, added, tokens, lacksVectors };
}

export function createRecorder(context: Context, background: Background) {
  const { models, policy } = context;

  async function queueExtraction(
    tx: Tx,
    customer: Customer,
    agent: string | null,
    added: Incoming[],
  ) {
    if (!models.chat()) return;
    const readable = added.filter((each) => each.learn).map(({ message }) => message);
    if (readable.length > 0) await gatherUnread(context, tx, customer, agent, readable);
  }

  function queueEmbedding(tx: Tx, { id }: Customer): Promise<void> {
    return background.embed(tx, { customer: id }, { key: id });
  }

  return {
    async read(customer: Customer, { agent, conversation, messages }: Recording): Promise<Learned> {
      const categories = policy(agent).learn;
      const said = messages.filter((each) => each.learn && each.role === "customer");
      if (categories.length === 0 || said.length === 0) return { statements: [], doubt: null };
      const { recollection } = await context.cache.open(customer);
      const statements = await learn(
        said.map((message) => keptMessage(message, conversation)),
        { ...writeContext(context, categories), recollection, embedder: models.builtInEmbedder() },
      );
      return { statements, doubt: doubtIn(statements, recollection) };
    },

    async record(tx: Tx, customer: Customer, recording: Recording) {
      const { agent, conversation, messages, learned } = recording;
      const rules = policy(agent);
      const incoming = messages
        .filter(({ text }) => text.trim())
        .map((message) => ({ message: keptMessage(message, conversation), learn: message.learn }));
      if (incoming.length === 0) return;
      const promises = incoming
        .filter((each) => each.learn && each.message.role !== "customer")
        .flatMap(({ message }) => promisesIn(message, writeContext(context, rules.learn)));
      const statements = [...(learned?.statements ?? []), ...promises];
      const kept = await keep(context, tx, customer, incoming, statements);
      const { head, added, tokens, lacksVectors } = kept;
      const passed = (step: number) => head.tokens % step < tokens;

      if (rules.learn.length > 0) await queueExtraction(tx, customer, agent, added);
      const mayOverflow = head.tokens > rules.recentTokens - stepOf(rules);
      if (rules.summaryTokens > 0 && mayOverflow && passed(stepOf(rules))) {
        const payload = { customer: customer.id, agent, conversation };
        await background.summarise(tx, payload, { key: `${customer.id}/${conversation}` });
      }
      if (models.embedder() && (lacksVectors || passed(EMBED_STEP)))
        await queueEmbedding(tx, customer);
    },

    async remember(tx: Tx, customer: Customer, { source, id, at, text }: OutsideText) {
      const said = keptMessage({ id, at, role: "customer", text }, `${source}/${id}`);
      const incoming = [{ message: { ...said, source }, learn: true }];
      // The caller's transaction is open, so the text is read by its terms alone.
      const statements = await learn([said], writeContext(context, CATEGORIES));
      const { added } = await keep(context, tx, customer, incoming, statements);
      if (added.length === 0) return;
      await queueExtraction(tx, customer, null, added);
      await queueEmbedding(tx, customer);
    },
  };
}
