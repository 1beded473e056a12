import { bringBack } from "../flows/index.js";
import type { DialogState, Emotion, TraceStep } from "../types.js";
import { noticeFor, underRulesOf } from "./character.js";
import { keepToRules } from "./checks.js";
import {
  contextOf,
  PRIORITY,
  type Reply,
  type Situation,
  type TurnContext,
  type TurnParts,
} from "./context.js";
import { type Decision, decideAtOnce, decideOnEvidence } from "./decide.js";
import { type Guarded, guard } from "./guard.js";
import { type Heard, hear } from "./hear.js";
import { recall } from "./recall.js";
import { respond } from "./respond.js";
import { stateAfter } from "./state.js";

/** What a turn proposes. Nothing has been stored or sent yet. */
export interface TurnPlan extends Pick<Guarded, "hold" | "watch"> {
  reply: Reply;
  notice: string | null;
  intent: string | null;
  emotion: Emotion;
  state: DialogState;
  /** The gate ended the turn, so its messages stay away from memory and from chat models. */
  withheld: boolean;
  trace: TraceStep[];
}

const SILENCE: Reply = { outcome: "silent", text: "" };

/** One turn, from the customer's words to a checked reply. It knows nothing of storage or HTTP. */
export async function takeTurn(situation: Situation, parts: TurnParts): Promise<TurnPlan> {
  const turn = contextOf(situation, parts);
  const guarded = await guard(turn);
  if (!guarded.reply && turn.taken) turn.trace.note("owner", { decision: "a person has it" });
  const settled = guarded.reply ?? (turn.taken ? SILENCE : undefined);

  const heard = await hear(turn, { settled: settled !== undefined, misread: guarded.misread });
  const reply = settled ?? (await answer(underRulesOf(heard.stance, turn), heard));
  const notice = noticeFor(turn, reply);
  return {
    reply,
    notice,
    intent: heard.intent,
    emotion: heard.emotion,
    state: stateAfter(turn, heard, reply, notice),
    hold: guarded.hold,
    watch: guarded.watch,
    withheld: guarded.reply !== undefined || guarded.hold !== null,
    trace: turn.trace.steps,
  };
}

/** For when there is nothing left to answer, or the turn itself broke: then a person is asked. */
export function planWithoutTurn(situation: Situation, parts: TurnParts): TurnPlan {
  const { phrases, messages, taken, state, hold } = contextOf(situation, parts);
  const handoff = { reason: "complex_issue", priority: PRIORITY.urgent } as const;
  const apology: Reply = { outcome: "handoff", text: phrases.say("failed"), handoff };
  return {
    reply: taken || messages.length === 0 ? SILENCE : apology,
    notice: null,
    intent: null,
    emotion: "neutral",
    state,
    hold,
    watch: false,
    // The gate may not have finished.
    withheld: messages.length > 0,
    trace: [],
  };
}

async function answer(turn: TurnContext, heard: Heard): Promise<Reply> {
  const atOnce = decideAtOnce(heard);
  const recalled = await recall(turn, heard, atOnce);
  const decision = atOnce ?? decideOnEvidence(heard, recalled);
  turn.trace.note("decide", { decision: describe(decision) });
  const reply = await keepToRules(turn, await respond(turn, heard, recalled, decision));
  const next = await bringBack(turn, heard.flow, reply);
  return next ? followedBy(reply, await keepToRules(turn, next)) : reply;
}

/** An answer on the side keeps its own outcome and sources, and the flow's step comes after it. */
function followedBy(reply: Reply, next: Reply): Reply {
  const outcome = next.handoff ? next.outcome : reply.outcome;
  return { ...reply, ...next, outcome, confirmed: false, text: `${reply.text}\n\n${next.text}` };
}

function describe(decision: Decision): string {
  const kind = decision.kind.replace("_", " ");
  if (decision.kind === "hand_over") return `${kind}: ${decision.reason} (${decision.because})`;
  if (decision.kind === "memory") return `${kind}: ${decision.request.kind}`;
  return "phrase" in decision ? `${kind}: ${decision.phrase}` : kind;
}
