import { passagesOf } from "../reply/reply.js";
import type { Agent } from "../settings.js";
import type { TurnPlan } from "../turn/plan.js";

/**
 * What a conversation is about: the first of the team's own flows, intents or documents that it
 * meets. Until then a built-in intent stands in. What the gate stopped gives it no topic.
 */
export function topicAfter(
  before: string | null,
  agent: Agent,
  { intent, flow, withheld, reply, drafted }: TurnPlan,
): string | null {
  if (withheld || (before !== null && isTeamsOwn(before, agent))) return before;
  const byIntent = intent === null || intent === "greeting" ? null : `intent:${intent}`;
  if (flow) return `flow:${flow}`;
  if (byIntent && isTeamsOwn(byIntent, agent)) return byIntent;
  const [source] = passagesOf(drafted ?? reply) ?? [];
  return source ? `document:${source.title}` : (before ?? byIntent);
}

function isTeamsOwn(topic: string, { intents }: Agent): boolean {
  return !topic.startsWith("intent:") || Object.hasOwn(intents, topic.slice("intent:".length));
}
