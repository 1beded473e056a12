import { isReturning, type TurnContext } from "../context.js";
import type { Spoken } from "../reply/reply.js";
import { Advance } from "./advance.js";
import { openRun } from "./machine.js";
import { runsOf, voiceOf } from "./situation.js";

/** After this many, the flow rests until the customer comes back to it. */
const MOST_REMINDERS = 3;

/** Whether a reply that asks nothing will be followed by the open flow's question. */
export function willRemind(turn: TurnContext): boolean {
  const run = openRun(runsOf(turn));
  return run !== undefined && (run.asides < MOST_REMINDERS || isReturning(turn));
}

/** The open flow's question, for after a reply that was about something else. */
export async function reminder(turn: TurnContext): Promise<Spoken | undefined> {
  const run = openRun(runsOf(turn));
  const flow = run && turn.agent.flows[run.flow];
  if (!run || !flow || !willRemind(turn)) return undefined;
  const opening = voiceOf(turn, flow).say(isReturning(turn) ? "flowWelcomeBack" : "flowBack");
  return new Advance(turn, flow, { ...run, asides: run.asides + 1 }, [opening]).go();
}
