import type { ConversationEvent, ConversationInfo, Turn } from "../../conversations/index.js";
import type { Approval } from "../../runs/index.js";
import type { Stage } from "../stage/index.js";
import type { Trial } from "./saved-trials.js";

const MOST_EVENTS = 10_000;

/** What a real conversation would have done outside. `after` is the offset of the event it follows. */
export type Pretence = { after: number } & (
  | { kind: "call"; tool: string; args: unknown }
  | { kind: "mail"; to: string; text: string }
);

export interface TrialView extends Omit<Trial, "owner"> {
  customer: string;
  events: ConversationEvent[];
  turns: Turn[];
  pretended: Pretence[];
  /** These two wait for staff, whom the tester may play. */
  approvals: Approval[];
  requests: { id: string; title: string; text: string }[];
}

/** Adds what the stage has just been kept from doing to its own database. */
export async function notePretences(
  { app, calls, mail }: Stage,
  { id, customer, lastOffset: after }: ConversationInfo,
): Promise<void> {
  const writes = calls.filter((call) => call.writes);
  const pretended: Pretence[] = [
    ...writes.map(({ tool, args }) => ({ kind: "call" as const, tool, args, after })),
    ...mail.map(({ to, text }) => ({ kind: "mail" as const, to: to.join(", "), text, after })),
  ];
  if (pretended.length === 0) return;
  const place = { run: id, name: app.runtime.id("pretended"), customer };
  await app.runs.steps.once(place, async () => pretended);
}

export async function viewOf(
  { app }: Stage,
  { id, settings, agent }: Trial,
  conversation: ConversationInfo,
): Promise<TrialView> {
  const { history, requests } = app.conversations;
  const events = await history.events(conversation, 0, MOST_EVENTS);
  const turnIds = events.flatMap(({ turn }) => turn ?? []);
  const notes = await app.runs.steps.list(conversation.id);
  return {
    id,
    settings,
    agent,
    customer: conversation.customer.externalId,
    events,
    turns: await Promise.all(turnIds.map((turn) => history.turn(conversation, turn))),
    pretended: notes.flatMap(({ result }) => result as Pretence[]),
    approvals: await app.runs.approvals.list({ status: "pending" }),
    requests: (
      await requests.list({ state: "open", language: app.settings().agents.get(agent)?.language })
    ).requests,
  };
}
