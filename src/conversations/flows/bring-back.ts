import type { Reply, TurnContext } from "../turn/context.js";
import { Advance } from "./advance.js";
import { openRun } from "./machine.js";
import type { FlowReading } from "./reading/read.js";
import { isReturning, runsOf, voiceOf } from "./situation.js";
import { askAbout, stepFlow } from "./step.js";

/** After this many, the flow rests until the customer comes back to it. */
const MOST_REMINDERS = 3;

/** What the flows add to a reply that was about something else, if anything. */
export async function bringBack(
  turn: TurnContext,
  reading: FlowReading,
  reply: Reply,
): Promise<Reply | undefined> {
  const isFinal =
    reply.handoff || reply.note || reply.forgets || reply.parts || reply.outcome === "blocked";
  if (isFinal) return undefined;
  if (!reply.flows && reading.commands.length > 0 && reading.asks) return stepFlow(turn, reading);
  if (reply.awaiting) return undefined;
  const offered = reading.offer && turn.agent.flows[reading.offer];
  if (reading.offer && offered && !reply.flows) {
    return askAbout(reading.offer, "start", voiceOf(turn, offered).say("flowOffer"));
  }
  return remind({ ...turn, state: { ...turn.state, flows: reply.flows ?? turn.state.flows } });
}

/** Whether a reply that asks nothing will be followed by a flow's question. */
export function willBringBack(turn: TurnContext, { commands }: FlowReading): boolean {
  const run = openRun(runsOf(turn));
  return commands.length > 0 || (run !== undefined && run.asides < MOST_REMINDERS);
}

async function remind(turn: TurnContext): Promise<Reply | undefined> {
  const run = openRun(runsOf(turn));
  const flow = run && turn.agent.flows[run.flow];
  if (!run || !flow) return undefined;
  const returning = isReturning(turn);
  if (run.asides >= MOST_REMINDERS && !returning) return undefined;
  const opening = voiceOf(turn, flow).say(returning ? "flowWelcomeBack" : "flowBack");
  return new Advance(turn, flow, { ...run, asides: run.asides + 1 }, [opening]).go();
}
