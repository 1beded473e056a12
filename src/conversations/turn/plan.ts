import type { Learned } from "../../memory/types.js";
import { beginsSitting, reminderIsDue } from "../../persona/index.js";
import { bounded } from "../actions/records.js";
import type { RecordedCall } from "../actions/types.js";
import { isCompanion } from "../context.js";
import { angryTurnsAfter, missesAfter } from "../counts.js";
import type { Progress } from "../progress.js";
import { meetsDanger } from "../reply/danger.js";
import { awaitingOf, handoffOf, passagesOf, type Reply, unansweredOf } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import type { DialogState, Emotion, Offered, TraceStep } from "../types.js";
import { optionsFor } from "./choices.js";
import type { Guarded } from "./guard.js";

/** All that a turn's commit stores. The customer has been sent none of it yet. */
export interface TurnPlan
  extends Pick<Guarded, "hold" | "watch">,
    Pick<Progress, "notes" | "actions" | "email" | "forgetting" | "drafted"> {
  reply: Reply;
  notice: string | null;
  intent: string | null;
  /** The flow that the turn took a step in. */
  flow?: string | undefined;
  emotion: Emotion;
  state: DialogState;
  learned?: Learned;
  /** The customer said that their matter is settled. */
  settled: boolean;
  /** The customer wants something more, which opens a settled matter again. */
  asksMore: boolean;
  /** Its messages stay away from memory and from chat models. */
  withheld: boolean;
  trace: TraceStep[];
  /** What tools answered. */
  recorded: RecordedCall[];
}

export function planOf(scene: Scene, guarded: Guarded, reply: Reply): TurnPlan {
  const { progress, reading, state } = scene;
  const notice = noticeFor(scene, reply);
  const hold = progress.hold ?? guarded.hold;
  const thanks = reading.smallTalk === "thanks" && state.lastOutcome === "answered";
  return {
    reply,
    notice,
    intent: scene.text ? reading.intent : null,
    flow: progress.flowMoved ? (progress.flows.at(-1) ?? progress.endedFlow)?.flow : undefined,
    emotion: reading.emotion,
    state: stateAfter(scene, reply, notice),
    settled: thanks && reply.outcome === "answered" && !awaitingOf(reply),
    asksMore: asksMore(scene, reply),
    learned: reading.learned,
    hold,
    watch: guarded.watch,
    withheld: guarded.reply !== undefined || hold !== null || meetsDanger(reply),
    notes: progress.notes,
    drafted: progress.drafted,
    actions: progress.actions,
    email: progress.email,
    forgetting: progress.forgetting,
    trace: scene.trace.steps,
    recorded: scene.trace.calls,
  };
}

function asksMore({ messages, reading, progress }: Scene, reply: Reply): boolean {
  if (messages.length === 0) return false;
  if (awaitingOf(reply) || handoffOf(reply)) return true;
  if (reading.smallTalk !== null) return false;
  const wasServed = passagesOf(reply) !== undefined || progress.callsNow.length > 0;
  return reply.outcome !== "answered" || wasServed || reading.isQuestion;
}

/** The notice that this is an AI. A companion gives it at each sitting, and then on a timer. */
function noticeFor(scene: Scene, reply: Reply): string | null {
  const { state, phrases, identity } = scene;
  const now = scene.services.runtime.now();
  if (reply.outcome === "silent") return null;
  if (state.noticeAt === null) return phrases.say("aiNotice");
  if (!isCompanion(scene)) return null;
  if (beginsSitting(now, state.lastTurnAt)) return phrases.say("aiNotice");
  return reminderIsDue(now - state.noticeAt, identity.role) ? phrases.say("aiReminder") : null;
}

function stateAfter(scene: Scene, reply: Reply, notice: string | null): DialogState {
  const { state, progress, reading, language, traditional, addedLanguage } = scene;
  const now = scene.services.runtime.now();
  const hasSpoken = reply.outcome !== "silent";
  const heard = scene.text && {
    ...missCounts(scene, reply),
    scope: reading.scope,
    angryTurns: angryTurnsAfter(scene),
    lastEmotion: reading.emotion,
  };
  // With no message and no news, the agent's last question is still open.
  const moved = (hasSpoken || scene.messages.length > 0) && {
    lastOutcome: reply.outcome,
    awaiting: awaitingOf(reply) ?? null,
    offered: offerOf(scene, reply),
    drafted: draftedOf(scene),
    lastTurnAt: now,
  };
  return {
    ...state,
    ...heard,
    ...moved,
    language,
    traditional,
    addedLanguage,
    noticeAt: notice ? now : state.noticeAt,
    askedAfter: progress.askedAfter ?? state.askedAfter,
    flows: progress.flows,
    endedFlow: progress.endedFlow,
    requests: progress.requests,
    calls: bounded(progress.calls),
    due: [],
    actedOn: null,
  };
}

function draftedOf(scene: Scene): DialogState["drafted"] {
  const { drafted } = scene.progress;
  if (!drafted) return null;
  return {
    text: drafted.text,
    awaiting: awaitingOf(drafted) ?? null,
    offered: offerOf(scene, drafted),
  };
}

function offerOf(scene: Scene, reply: Reply): Offered | null {
  const awaiting = awaitingOf(reply);
  const options = awaiting ? optionsFor(scene, awaiting) : [];
  return options.length > 0 ? { question: scene.services.runtime.id("q"), options } : null;
}

/** Only an answer or a person ends a run of unanswered questions; a "thanks" between two does not. */
function missCounts(
  scene: Scene,
  reply: Reply,
): Pick<DialogState, "misses" | "missesBeforeAnswer"> {
  const { misses, missesBeforeAnswer } = scene.state;
  if (handoffOf(reply)) return { misses: 0, missesBeforeAnswer: 0 };
  if (unansweredOf(reply) && reply.outcome !== "answered")
    return { misses: missesAfter(scene), missesBeforeAnswer: 0 };
  const informs = passagesOf(reply) || scene.progress.callsNow.length > 0;
  if (!informs) return { misses, missesBeforeAnswer };
  const rejectsLast = scene.reading.acts.sure.has("rejects_answer");
  return { misses: 0, missesBeforeAnswer: rejectsLast ? missesAfter(scene) : misses };
}
