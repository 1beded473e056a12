import type { Recollection } from "../../search/recollection.js";
import type { KeptMessage, Statement } from "../../storage/entries.js";
import type { Fact } from "../../types.js";
import { historyOf } from "../history.js";
import { AGENT } from "../people.js";

/** What was known when the customer spoke. */
export interface Known {
  /** The facts in force, oldest first. */
  facts: Fact[];
  /** Those of them that came from the customer's words just before. */
  justTold: Fact[];
  /** The last of those, if the customer has said nothing else since. */
  lastSaid: Fact | undefined;
  /** Other things were said since `justTold`, so it is a guess that the statement is about it. */
  interrupted?: boolean;
  /** By a fact's id, the cosine of its value with the new one. Absent without an embedder. */
  closeness?: Map<string, number> | undefined;
}

/** What a statement does to the facts in force. */
export interface Targets {
  replaced: Fact[];
  /** A vital fact that it may replace. It stays, and the customer is asked. */
  doubted?: Fact | undefined;
}

export const NONE: Targets = { replaced: [] };

/** A few words of courtesy may follow the last thing that was said. */
const MOST_TRAILING_CHARACTERS = 12;

/** The customer's messages of that conversation before this one, oldest first. */
export function messagesBefore(
  { threads }: Recollection,
  { id, at, conversation }: KeptMessage,
): KeptMessage[] {
  const thread = threads.messagesOf(conversation);
  const place = thread.findIndex((each) => each.id === id);
  const earlier = place < 0 ? thread : thread.slice(0, place);
  return earlier.filter((each) => each.role === "customer" && each.at <= at);
}

/** What was known at a message. An old transcript knows nothing of what was said after it. */
export function knownAt(
  statements: Statement[],
  message: KeptMessage,
  before: KeptMessage | undefined,
): Known {
  const { facts: all } = historyOf(statements.filter(({ at }) => at <= message.at));
  const facts = all.filter(({ replacedAt, subject }) => replacedAt === null && subject !== AGENT);
  const justTold = facts.filter(
    ({ messageId }) => messageId === message.id || messageId === before?.id,
  );
  const last = justTold.at(-1);
  if (!last) return { facts, justTold, lastSaid: undefined };
  const { text } = last.messageId === message.id || !before ? message : before;
  const trailing = text.length - text.lastIndexOf(last.quote) - last.quote.length;
  const isLast = last.messageId === message.id || trailing <= MOST_TRAILING_CHARACTERS;
  return { facts, justTold, lastSaid: isLast ? last : undefined };
}
