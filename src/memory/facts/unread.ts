import type { Jobs } from "../../runs/index.js";
import type { Customer, Db, Tx } from "../../store/index.js";
import type { Context } from "../context.js";
import type { Message } from "../types.js";
import { mayHoldFacts } from "./extract.js";

export const EXTRACT_JOB = "memory.extract";
/** The chat model reads a conversation for facts once it has been quiet for so long. */
export const PAUSE_MS = 60_000;
/** A conversation that never pauses is read each time that so many messages have gathered. */
const MOST_MESSAGES = 30;

/** `messages` is a JSON list of ids. Without an agent, every category may be learned. */
export type ExtractPayload = { customer: string; agent: string | null; messages: string };

export const idsIn = ({ messages }: ExtractPayload): string[] => JSON.parse(messages);

const queuedFor = (jobs: Jobs, db: Db, { id }: Customer) =>
  jobs.queued<ExtractPayload>(db, EXTRACT_JOB, id);

/** The messages that the chat model has yet to read for facts. */
export async function unreadIds({ jobs, store }: Context, customer: Customer): Promise<string[]> {
  return (await queuedFor(jobs, store.db, customer)).flatMap(({ payload }) => idsIn(payload));
}

/**
 * Adds messages to the customer's one waiting job, and puts it off until the next pause. The job
 * is written in the turn's own transaction, so a crash loses nothing that it would have read.
 */
export async function gatherUnread(
  { jobs, runtime }: Context,
  tx: Tx,
  customer: Customer,
  agent: string | null,
  messages: Message[],
): Promise<void> {
  const waiting = (await queuedFor(jobs, tx, customer)).find(({ isRunning }) => !isRunning);
  const earlier = waiting?.payload.agent === agent ? idsIn(waiting.payload) : [];
  if (earlier.length === 0 && !messages.some(mayHoldFacts)) return;
  const ids = [...earlier, ...messages.map(({ id }) => id)];
  const joins = earlier.length > 0 && ids.length <= MOST_MESSAGES;
  // The job that is about to be replaced goes on alone.
  if (waiting && !joins) await jobs.enqueue(tx, EXTRACT_JOB, waiting.payload);
  const gathered = JSON.stringify(joins ? ids : ids.slice(earlier.length));
  const payload = { customer: customer.id, agent, messages: gathered };
  const options = { key: customer.id, runAt: runtime.now() + PAUSE_MS };
  await jobs.enqueue(tx, EXTRACT_JOB, payload, options);
}
