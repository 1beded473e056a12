import type { Scene } from "./scene.js";

type Counted = Pick<Scene, "state" | "reading">;

/** The count of unanswered questions running, if this turn is one of them. */
export function missesAfter({ state, reading }: Counted): number {
  const answerRejected =
    reading.acts.sure.has("rejects_answer") && state.lastOutcome === "answered";
  return (answerRejected ? state.missesBeforeAnswer : state.misses) + 1;
}

/** A chat model that leads can hand over by itself, so a guess at anger does not overrule it. */
export function angryTurnsAfter(scene: Counted & Pick<Scene, "agent" | "services">): number {
  const { agent, reading, services, state } = scene;
  const modelLeads = agent.lead === "model" && services.models.chat() !== undefined;
  const isAngry = reading.emotion === "angry" && (reading.isOutspoken || !modelLeads);
  return isAngry ? state.angryTurns + 1 : 0;
}
