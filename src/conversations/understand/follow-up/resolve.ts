import { toSimplified } from "../../../text/index.js";
import type { EarlierMessage } from "../types.js";
import { completeFragment, fragmentIn } from "./fragments.js";
import { listedIn } from "./lists.js";
import { ordinalIn, pronounIn, type Reference } from "./references.js";
import { countOf, isChinese, subjectsOf } from "./words.js";

/** A longer message brings its own subject. */
const MAX_LENGTH = 160;
const MESSAGES_SEARCHED = 8;
const MAX_EARLIER_LENGTH = 1500;
const MAX_SUBJECTS = 3;
const ABOUT_THE_COMPANY = /\byour?\b|[你您]们/i;

export interface FollowUp {
  query: string;
  /** It picks from a list that was not found. */
  unsure: boolean;
}

/** Writes out what a message leaves to the conversation. Anything else comes back as it is. */
export function resolveFollowUp(text: string, history: readonly EarlierMessage[]): FollowUp {
  const recent = history.slice(-MESSAGES_SEARCHED);
  const unchanged = { query: text, unsure: false };
  if (recent.length === 0 || text.length > MAX_LENGTH) return unchanged;

  const ordinal = ordinalIn(text);
  const item = ordinal && itemAt(ordinal.index, recent);
  if (ordinal && item) {
    const named = replace(text, ordinal, item);
    return { query: completed(named, recent, { namesSubject: true }) ?? named, unsure: false };
  }
  const query = completed(text, recent, { namesSubject: false }, ordinal);
  return { query: query ?? text, unsure: ordinal !== undefined };
}

function completed(
  text: string,
  history: readonly EarlierMessage[],
  { namesSubject }: { namesSubject: boolean },
  ordinal?: Reference,
): string | undefined {
  const reference = namesSubject ? undefined : (ordinal ?? pronounIn(text));
  const fragment = reference ? undefined : fragmentIn(text);
  if (!reference && !fragment && !lacksSubject(text)) return undefined;
  const question = lastQuestion(history);
  if (!question) return undefined;
  if (fragment) return completeFragment(fragment, question);
  const topic = subjectsOf(question).slice(0, MAX_SUBJECTS).join(" ");
  if (reference) return replace(text, reference, topic);
  return isChinese(text) ? `${topic}${text}` : `${topic}: ${text}`;
}

/** "How much?" and 几点开门 ask about something, and do not say what. */
function lacksSubject(text: string): boolean {
  if (ABOUT_THE_COMPANY.test(toSimplified(text)) || countOf("subject", text) > 0) return false;
  return countOf("aspect", text) > 0 && countOf("action", text) === 0;
}

/** The customer's latest message that has a subject, itself made to stand alone. */
function lastQuestion(history: readonly EarlierMessage[]): string | undefined {
  const at = history.findLastIndex(({ role }) => role === "customer");
  const said = history[at]?.text.slice(-MAX_LENGTH * 2);
  if (said === undefined) return undefined;
  const before = history.slice(0, at);
  const { query } = resolveFollowUp(said, before);
  return countOf("subject", query) > 0 ? query : lastQuestion(before);
}

function itemAt(index: number, history: readonly EarlierMessage[]): string | undefined {
  for (const { text } of history.toReversed()) {
    const item = listedIn(text.slice(0, MAX_EARLIER_LENGTH)).at(index);
    if (item) return item;
  }
  return undefined;
}

function replace(text: string, { start, end, keeps }: Reference, name: string): string {
  return `${text.slice(0, start)}${keeps ?? ""}${name}${text.slice(end)}`;
}
