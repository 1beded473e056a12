import { toSimplified } from "../../../text/index.js";
import { isAsking } from "../emotion-cues.js";
import type { EarlierMessage } from "../types.js";
import { completeFragment, fragmentIn } from "./fragments.js";
import { listedIn } from "./lists.js";
import { ordinalIn, pronounIn, type Reference } from "./references.js";
import { countOf, isChinese, subjectsOf } from "./words.js";

/** A longer message brings its own subject. */
const MAX_LENGTH = 160;
const MESSAGES_SEARCHED = 8;
const MAX_EARLIER_LENGTH = 1500;
const MAX_SUBJECTS = 2;
const REQUEST = /\b(?:i|me|we|tell|show|about)\b|我|介绍|推荐/i;
const ABOUT_THE_COMPANY = /\byour?\b|[你您]们/i;

/** Writes out what a message leaves to the conversation. Anything else comes back as it is. */
export function resolveFollowUp(text: string, history: readonly EarlierMessage[]): string {
  const recent = history.slice(-MESSAGES_SEARCHED);
  if (recent.length === 0 || text.length > MAX_LENGTH) return text;

  const ordinal = ordinalIn(text);
  const item = ordinal && itemAt(ordinal.index, recent);
  if (!ordinal) return completed(text, recent) ?? text;
  if (!item) {
    const question = lastQuestion(recent);
    return question ? underTopic(topicOf(question), text) : text;
  }
  const named = replace(text, ordinal, item);
  return fragmentIn(named) ? (completed(named, recent) ?? named) : named;
}

function completed(text: string, history: readonly EarlierMessage[]): string | undefined {
  const pronoun = pronounIn(text);
  const fragment = pronoun ? undefined : fragmentIn(text);
  if (!pronoun && !fragment && !lacksSubject(text)) return undefined;
  const question = lastQuestion(history);
  if (!question) return undefined;
  if (fragment) return completeFragment(fragment, question);
  return pronoun ? replace(text, pronoun, topicOf(question)) : underTopic(topicOf(question), text);
}

/** A statement goes on to say things about its subject, which are no part of it. */
function topicOf(said: string): string {
  return subjectsOf(said)
    .slice(0, isAsking(said) ? MAX_SUBJECTS : 1)
    .join(" ");
}

function underTopic(topic: string, text: string): string {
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
  const asked = onlyAnswers(said, before.at(-1)) ? lastQuestion(before) : undefined;
  if (asked) return asked;
  const query = resolveFollowUp(said, before);
  return countOf("subject", query) > 0 ? query : lastQuestion(before);
}

/** "The one in Hangzhou", after the agent asked which hotel, brings no new subject. */
function onlyAnswers(said: string, previous: EarlierMessage | undefined): boolean {
  const wasAsked =
    previous !== undefined && previous.role !== "customer" && /[?？]/.test(previous.text);
  return (
    wasAsked && !isAsking(said) && !REQUEST.test(said) && !ordinalIn(said) && !fragmentIn(said)
  );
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
