import { bounded } from "../actions/records.js";
import { contextOf, type Services, type Situation } from "../context.js";
import { PRIORITY, SILENCE } from "../reply/reply.js";
import { noteNews } from "./assemble.js";
import { carryOn } from "./carry-on.js";
import type { TurnPlan } from "./plan.js";

/** For a turn that broke by a fault of ours: a person is asked, and told what was done. */
export async function planAfterFault(situation: Situation, services: Services): Promise<TurnPlan> {
  const turn = await contextOf(situation, services);
  await carryOn(turn);
  const { phrases, progress, taken, state, hold } = turn;
  const { flows, requests, calls, news, notes } = progress;
  // The checks on wording may be what broke, so the news does not go to the customer.
  noteNews(progress, news);
  const handoff = { reason: "complex_issue", priority: PRIORITY.urgent } as const;
  const carried = { flows, requests, calls: bounded(calls), due: [], actedOn: null };
  return {
    reply: taken ? SILENCE : { outcome: "handoff", text: phrases.say("failed"), handoff },
    notice: null,
    intent: null,
    emotion: "neutral",
    state: { ...state, ...carried, awaiting: null },
    settled: false,
    asksMore: true,
    hold,
    watch: false,
    // The gate may not have finished.
    withheld: true,
    notes,
    actions: progress.actions,
    trace: [],
    recorded: turn.trace.calls,
  };
}
