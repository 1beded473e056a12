import type { Customer } from "../../store/types.js";
import type { Undertaking } from "../context.js";
import type { ConversationRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { replacing } from "../progress.js";
import { stateOf } from "../state.js";
import type { DialogState } from "../types.js";
import { agentOf } from "./load.js";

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

/**
 * Stores what a turn is about to do, so that a turn which replaces it finds that and does not do
 * it again. False if the turn has already been replaced.
 */
export function storeUndertakings(
  parts: Parts,
  customer: Customer,
  seen: ConversationRow,
  undertakings: Undertaking[],
  lastMessage: string | undefined,
): Promise<boolean> {
  return parts.store.write(async (tx) => {
    const row = await parts.log.get(seen.id, tx);
    if (row.revision !== seen.revision || row.turn_token !== seen.turn_token) return false;
    const before = stateOf(customer, agentOf(parts, row), row);
    const after = undertakings.reduce(withDue, before);
    if (after === before) return true;
    // The question has had its answer, and the same yes must not be spent again.
    const state = { ...after, awaiting: null, actedOn: lastMessage ?? null };
    await tx
      .updateTable("conversations")
      .set({ state: customer.sealJson(state) })
      .where("id", "=", row.id)
      .execute();
    return true;
  });
}
