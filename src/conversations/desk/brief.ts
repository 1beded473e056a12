import type { Language } from "../../text/index.js";
import { truncateTokens } from "../../text/index.js";
import type { ConversationEvent } from "../types.js";

const QUOTE_TOKENS = 40;
const MOST_UNANSWERED = 3;

const LABELS = {
  en: {
    opened: "Opened with",
    unanswered: "Not answered",
    last: "Last wrote",
    unconfirmed: "Never confirmed as theirs, so no reply is mailed to",
  },
  zh: {
    opened: "起初说",
    unanswered: "未解答",
    last: "最后说",
    unconfirmed: "未确认是本人邮箱，回复不会发往",
  },
};

/**
 * What an operator needs before reading the conversation, in the customer's own words. It is made
 * when it is read, so it is never out of date and holds nothing that was forgotten.
 */
export function summarise(
  messages: Pick<ConversationEvent, "role" | "text">[],
  unanswered: string[],
  language: Language,
  unconfirmedAddress?: string,
): string {
  const labels = LABELS[language];
  const said = messages.filter(({ role }) => role === "customer").map(({ text }) => text);
  // A greeting says nothing of the matter.
  const opening = said.find((text) => text.length > 12) ?? said[0];
  const lines = new Map<string | undefined, string>([[said.at(-1), labels.last]]);
  for (const question of unanswered.slice(-MOST_UNANSWERED).reverse()) {
    lines.set(question, labels.unanswered);
  }
  if (!lines.has(opening)) lines.set(opening, labels.opened);
  if (unconfirmedAddress) lines.set(unconfirmedAddress, labels.unconfirmed);
  return [...lines]
    .reverse()
    .flatMap(([text, label]) => (text ? `${label}: “${shorten(text)}”` : []))
    .join("\n");
}

function shorten(text: string): string {
  return truncateTokens(text.replace(/\s+/g, " "), QUOTE_TOKENS);
}
