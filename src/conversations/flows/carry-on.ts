import { leaveToStaff } from "../actions/unfinished.js";
import type { TurnContext } from "../context.js";
import { addNews } from "../progress.js";
import { Advance } from "./advance.js";
import { describeRun } from "./situation.js";
import type { FlowRun } from "./types.js";

/** Goes on with a run whose action was undertaken, or that staff have decided. */
export async function carryOnFlow(turn: TurnContext, run: FlowRun): Promise<void> {
  const flow = turn.agent.flows[run.flow];
  if (!flow)
    return leaveToStaff(turn, run.id, describeRun(turn, run), "Its flow has been removed.");
  const reply = await new Advance(turn, flow, run).go();
  const now = turn.progress.flows.find(({ id }) => id === run.id);
  // This run now takes the answers, but a yes that is already here was given to another's question.
  if (now && !now.waiting && turn.progress.awaiting?.kind === "flow") turn.progress.awaiting = null;
  const stillWaits = run.waiting && now?.waiting && now.after === run.after;
  if (!stillWaits) addNews(turn.progress, { about: run.id, reply, modelMayTell: false });
}
