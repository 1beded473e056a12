import type { Attachment } from "../../attachments/index.js";
import type { Customer, Db } from "../../store/index.js";
import { openEvent } from "../log/log.js";
import { eventsOf } from "../log/queries.js";
import type { EventRow, TurnRow } from "../log/tables.js";
import type { EventBody, TraceStep } from "../types.js";
import type { ToolResults } from "./tool-results.js";

/** What the customer sent for one turn. */
export interface RecordedMessage extends Pick<EventBody, "text" | "pressed" | "scope"> {
  files: Attachment[];
}

/** Something that moved a conversation on: a message, a decision by staff, or their handing back. */
export interface RecordedStep extends ToolResults {
  at: number;
  message?: RecordedMessage;
  /** The id of the turn that answered the message. */
  turn?: string;
  releases?: true;
  /** Of the turn that answered the message. It is empty once that was forgotten. */
  trace: TraceStep[];
}

/**
 * All that reached the agent in a conversation, in order. What the customer wrote to a person, and
 * what was forgotten, is left out. It ends before a crisis, whose words no model may be shown.
 */
export async function readRecording(
  db: Db,
  customer: Customer,
  conversationId: string,
): Promise<RecordedStep[]> {
  const here = { conversation_id: conversationId, customer_id: customer.id };
  const [events, turns, results] = await Promise.all([
    eventsOf(db, conversationId).orderBy("position").execute(),
    db
      .selectFrom("turns")
      .selectAll()
      .where((eb) => eb.and(here))
      .orderBy("last_offset")
      .execute(),
    db
      .selectFrom("tool_results")
      .selectAll()
      .where((eb) => eb.and(here))
      .execute(),
  ]);
  const byTurn = new Map(
    results.map((row) => [row.turn_id, customer.openJson<ToolResults>(row.body)]),
  );

  const messages: RecordedStep[] = [];
  let endsAt = Number.POSITIVE_INFINITY;
  for (const turn of turns) {
    const sent = events.filter((event) => isAnsweredBy(turn, event));
    const last = sent.at(-1);
    if (!last) continue;
    if (turn.outcome !== "blocked" && sent.some(({ withheld }) => withheld)) {
      endsAt = last.at;
      break;
    }
    if (wasWithPerson(events, turn)) continue;
    messages.push({
      // A message that waited for a hand back was answered after it.
      at: Math.max(last.at, releasedAt(events, turn)),
      turn: turn.id,
      message: joined(sent.map((row) => openEvent(customer, row))),
      trace: turn.trace ? customer.openJson(turn.trace) : [],
      calls: [],
      ...byTurn.get(turn.id),
    });
    byTurn.delete(turn.id);
  }
  const decisions = results.flatMap(({ turn_id, at }) => {
    const found = byTurn.get(turn_id);
    return found ? { ...found, at, trace: [] } : [];
  });
  const releases = events
    .filter(isRelease)
    .map(({ at }): RecordedStep => ({ at, releases: true, calls: [], trace: [] }));
  return [...releases, ...messages, ...decisions]
    .filter(({ at }) => at < endsAt)
    .sort((a, b) => a.at - b.at);
}

function isAnsweredBy(turn: TurnRow, { type, role, position, body }: EventRow): boolean {
  const isInRange = position >= turn.first_offset && position <= turn.last_offset;
  return isInRange && type === "message" && role === "customer" && body !== null;
}

const isRelease = ({ type }: EventRow): boolean => type === "handed_back" || type === "resolved";

function wasWithPerson(events: EventRow[], turn: TurnRow): boolean {
  const change = events.findLast(
    (event) => event.position <= turn.last_offset && (event.type === "claimed" || isRelease(event)),
  );
  return change?.type === "claimed";
}

function releasedAt(events: EventRow[], turn: TurnRow): number {
  return (
    events.findLast((event) => event.position <= turn.last_offset && isRelease(event))?.at ?? 0
  );
}

function joined(sent: EventBody[]): RecordedMessage {
  return {
    text: sent.flatMap(({ text }) => text || []).join("\n"),
    pressed: sent.length === 1 ? sent[0]?.pressed : undefined,
    scope: sent.findLast(({ scope }) => scope)?.scope,
    files: sent.flatMap(({ files }) => files ?? []),
  };
}
