import { ConflictError } from "../../errors.js";
import type { Customer, Tx } from "../../store/types.js";
import { countAction } from "../actions/taken.js";
import { agentOf } from "../delivery/load.js";
import { confirmedAddress, openHandoffOf } from "../desk/handoffs.js";
import { confirmed } from "../ending/outcome.js";
import type { ConversationRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { phrasebook } from "../reply/phrasebook.js";
import { stateOf } from "../state.js";
import type { ConversationEvent } from "../types.js";
import { leaveWithLastRequest } from "./last-request.js";
import { changeRequest, openBody } from "./records.js";
import type { RequestRow } from "./tables.js";
import type { RequestBody } from "./types.js";
import { titleOf } from "./view.js";

export interface Decision {
  state: "done" | "declined";
  /** The operator's name, which the customer sees. */
  by: string;
  /** Goes to the customer, after the fixed words. */
  message?: string | undefined;
  /** The revision that the operator was shown. */
  revision?: number | undefined;
}

/** Closes a request and tells its customer, in one transaction. */
export async function decide(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  request: RequestRow,
  decision: Decision,
): Promise<RequestRow> {
  const { log, runtime, replayLog } = parts;
  const { id, conversation_id, flow } = request;
  const { state, by, message = "" } = decision;
  const { history = [], ...filed } = openBody(customer, request);
  requireAsShown(request, decision, history.at(-1)?.by);

  const at = runtime.now();
  const told = await tell(tx, parts, customer, request, decision);
  const entry = { type: state, at, by, text: message, event: told.id };
  const body = customer.sealJson({ ...filed, history: [...history, entry] } satisfies RequestBody);
  const decided = await changeRequest(tx, parts, request, { state, body });
  await replayLog.record(tx, { kind: "request.decided", id, state, at });
  if (state === "done") {
    const action = filed.action ?? { id, name: flow };
    await countAction(tx, customer, { conversation: conversation_id, at }, action);
  }
  const hasLeft = await leaveWithLastRequest(tx, parts, customer, conversation_id);
  const conversation = await log.get(conversation_id, tx);
  const settled = hasLeft && confirmed(at, conversation);
  await log.append(tx, customer, conversation, [], { staff_helped: 1, ...settled });
  return decided;
}

function requireAsShown(request: RequestRow, { revision }: Decision, decider = "someone"): void {
  if (request.state !== "open") {
    const how = {
      done: `was carried out by ${decider}`,
      declined: `was declined by ${decider}`,
      withdrawn: "was withdrawn by the customer",
    }[request.state];
    throw new ConflictError("request_closed", `This request ${how} already.`);
  }
  if (revision !== undefined && revision !== request.revision) {
    throw new ConflictError("request_changed", "The customer has changed this request.", {
      fix: "Read it again before you decide.",
    });
  }
}

async function tell(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  request: RequestRow,
  decision: Decision,
): Promise<ConversationEvent> {
  const { log, outbox, memory } = parts;
  const origin = await log.get(request.conversation_id, tx);
  // After a merge, the customer may be reading another conversation at that address.
  const conversation = await log.currentOrNew(tx, customer, origin.agent, origin);
  const text = wordNews(parts, customer, conversation, request, decision);
  // An "OK" to this news must not be taken for a yes to the agent's last question.
  const state = {
    ...stateOf(customer, agentOf(parts, conversation), conversation),
    awaiting: null,
  };
  const [told] = (await log.append(
    tx,
    customer,
    conversation,
    [{ type: "message", role: "operator", text, author: decision.by, request: request.id }],
    {
      state: customer.sealJson(state),
      revision: conversation.revision + 1,
      ...(conversation.ended_at !== null && { ended_at: parts.runtime.now() }),
    },
  )) as [ConversationEvent];
  await outbox.addReply(tx, conversation, [told]);
  const handoff = await openHandoffOf(tx, origin.id);
  if (handoff && confirmedAddress(customer, handoff)) {
    await outbox.addMail(tx, conversation, handoff.id, told.offset);
  }
  await memory.record(tx, customer, {
    agent: conversation.agent,
    conversation: conversation.id,
    messages: [{ id: told.id, at: told.at, role: "operator", text, learn: false }],
  });
  return told;
}

function wordNews(
  parts: Parts,
  customer: Customer,
  conversation: ConversationRow,
  request: RequestRow,
  { state, message }: Decision,
): string {
  const agent = agentOf(parts, conversation);
  const voice = stateOf(customer, agent, conversation);
  const phrases = phrasebook(agent, voice);
  const body = openBody(customer, request);
  const title = phrases.word(titleOf(agent, request, body));
  // A customer may have several of a kind, and the first field mostly tells them apart.
  const [field] = body.fields ?? [];
  const detail = field && phrases.labelled(phrases.word(field.label), field.shown[voice.language]);
  const which = detail ? phrases.say("requestNamed", { title, detail }) : title;
  const news = phrases.say(state === "done" ? "requestDone" : "requestDeclined", {
    request: which,
  });
  return message ? `${news}\n\n${message}` : news;
}
