import type { DialogState } from "../types.js";
import type { Reply, TurnContext } from "./context.js";
import { angryTurnsAfter, missesAfter, type Signals } from "./decide.js";

export function stateAfter(
  turn: TurnContext,
  signals: Signals,
  reply: Reply,
  notice: string | null,
): DialogState {
  const { state, language, traditional } = turn;
  return {
    ...state,
    ...missCounts(signals, reply),
    language,
    traditional,
    scope: signals.scope,
    angryTurns: angryTurnsAfter(signals),
    lastOutcome: reply.outcome,
    lastEmotion: signals.emotion,
    awaiting: reply.awaiting ?? null,
    noticeAt: notice ? turn.runtime.now() : state.noticeAt,
    lastTurnAt: turn.runtime.now(),
    askedAfter: reply.asksAfter ?? state.askedAfter,
    flows: reply.flows ?? state.flows,
  };
}

/** Only an answer or a person ends a run of unanswered questions; a "thanks" between two does not. */
function missCounts(
  signals: Signals,
  reply: Reply,
): Pick<DialogState, "misses" | "missesBeforeAnswer"> {
  const { misses, missesBeforeAnswer } = signals.state;
  if (reply.handoff) return { misses: 0, missesBeforeAnswer: 0 };
  if (reply.unanswered) return { misses: missesAfter(signals), missesBeforeAnswer: 0 };
  if (!reply.passages) return { misses, missesBeforeAnswer };
  const before = signals.cues.rejectsAnswer ? missesAfter(signals) : misses;
  return { misses: 0, missesBeforeAnswer: before };
}
