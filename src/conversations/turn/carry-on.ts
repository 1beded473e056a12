import { RapportError, reportOf, ServiceError } from "../../errors.js";
import { CustomerErasedError } from "../../store/index.js";
import { carryOut, nameOf } from "../actions/requests.js";
import { leaveToStaff, noteForgotten } from "../actions/unfinished.js";
import type { TurnContext } from "../context.js";
import { carryOnFlow, describeRun } from "../flows/index.js";

/** Finishes what an interrupted turn undertook, and what staff have decided since the last. */
export async function carryOn(turn: TurnContext): Promise<void> {
  const { due, flows, requests } = turn.state;
  for (const id of due) {
    const request = requests.find((each) => each.id === id);
    const run = flows.find((each) => each.id === id);
    if (request) await carryOut(turn, request).catch(giveUpOn(turn, id, nameOf(request)));
    else if (run) await carryOnFlow(turn, run).catch(giveUpOn(turn, id, describeRun(turn, run)));
    else await noteForgotten(turn, id);
  }
}

/** A run that breaks by a fault of ours would break every later turn too. */
function giveUpOn(turn: TurnContext, run: string, name: string) {
  return (error: unknown): Promise<void> => {
    const willPass =
      error instanceof ServiceError || (error instanceof RapportError && error.retryable);
    if (turn.signal.aborted || willPass || error instanceof CustomerErasedError) throw error;
    turn.services.runtime.log.error({ run, ...reportOf(error) }, "action failed");
    return leaveToStaff(turn, run, name, "Something went wrong in Rapport. Its log says what.");
  };
}
