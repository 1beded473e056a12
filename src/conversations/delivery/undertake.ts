import type { Tx } from "../../store/types.js";
import type { Situation, Undertaking } from "../context.js";
import type { ConversationRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { replacing } from "../progress.js";
import { stateOf } from "../state.js";
import type { DialogState } from "../types.js";
import type { Loaded } from "./load.js";

/** Adds it to what the next turn must carry on, unless it is there already. */
export function withDue(state: DialogState, undertaking: Undertaking): DialogState {
  const { id } = "flow" in undertaking ? undertaking.flow : undertaking.request;
  if (state.due.includes(id)) return state;
  const kept =
    "flow" in undertaking
      ? { flows: replacing(state.flows, undertaking.flow) }
      : { requests: replacing(state.requests, undertaking.request) };
  return { ...state, ...kept, due: [...state.due, id] };
}

/** A new message, a takeover, forgetting or a lost lease has come between. */
export function isReplaced(seen: ConversationRow, now: ConversationRow): boolean {
  return now.revision !== seen.revision || now.turn_token !== seen.turn_token;
}

/** What lets one attempt at a turn act, for as long as no other has replaced it. */
export function actingFor(
  parts: Parts,
  seen: ConversationRow,
  { customer, agent, messages }: Loaded,
  attempt: AbortController,
): Pick<Situation, "undertake" | "requireCurrent"> {
  async function currentRow(tx: Tx): Promise<ConversationRow> {
    const row = await parts.log.get(seen.id, tx);
    if (isReplaced(seen, row)) attempt.abort();
    attempt.signal.throwIfAborted();
    return row;
  }

  /** A turn that replaces this one finds what is stored here, and so does not do it again. */
  async function store(tx: Tx, undertakings: Undertaking[]): Promise<void> {
    const before = stateOf(customer, agent, await currentRow(tx));
    const after = undertakings.reduce(withDue, before);
    if (after === before) return;
    // The question has had its answer, and the same yes must not be spent again.
    const state = { ...after, awaiting: null, actedOn: messages.at(-1)?.id ?? null };
    await tx
      .updateTable("conversations")
      .set({ state: customer.sealJson(state) })
      .where("id", "=", seen.id)
      .execute();
  }

  return {
    undertake: (undertakings, alongside) =>
      parts.store.write(async (tx) => {
        await store(tx, undertakings);
        await alongside?.(tx);
      }),
    requireCurrent: async (tx) => void (await currentRow(tx)),
  };
}
