import type { Scene } from "./scene.js";

type Counted = Pick<Scene, "state" | "reading">;

/** The count of unanswered questions running, if this turn is one of them. */
export function missesAfter({ state, reading }: Counted): number {
  const answerRejected =
    reading.acts.sure.has("rejects_answer") && state.lastOutcome === "answered";
  return (answerRejected ? state.missesBeforeAnswer : state.misses) + 1;
}

export function angryTurnsAfter({ state, reading }: Counted): number {
  return reading.emotion === "angry" ? state.angryTurns + 1 : 0;
}
