import { z } from "zod";
import { isCompanion } from "../context.js";
import { missesAfter } from "../counts.js";
import { willRemind } from "../flows/index.js";
import { withoutPicks } from "../reading/scope.js";
import type { Scene } from "../scene.js";
import { handoffReply } from "./hand-over.js";
import { defineOffer, type Move, replyWith } from "./move.js";

/** Says that there is no answer, and counts that towards a handoff. `asksNext` if a flow will. */
export function abstain(phrase: "unknown" | "missed" | "needsModel", asksNext = false): Move {
  return {
    name: `abstain: ${phrase}`,
    async carryOut(scene) {
      const { phrases, reading, waitingFor } = scene;
      const unanswered = (phrase === "missed" && lastQuestion(scene)) || reading.question;
      if (bringsPerson(scene)) {
        return replyWith({ ...(await handoffReply(scene, "knowledge_gap")), unanswered });
      }
      const apology = reading.emotion === "angry" ? phrases.script(reading.strategy.opening) : "";
      const text = phrases.join(apology, phrases.say(phrase));
      // One question at a time: a yes must not be left to mean either a person or the flow.
      if (asksNext || willRemind(scene) || isCompanion(scene)) {
        return replyWith({ outcome: "abstained", text, unanswered });
      }
      return replyWith({
        outcome: "abstained",
        text: phrases.join(text, phrases.say(waitingFor ? "alreadyWaiting" : "offerPerson")),
        unanswered,
        ...(!waitingFor && { awaiting: { kind: "person" } }),
      });
    },
  };
}

function lastQuestion({ history, services }: Scene): string | undefined {
  return withoutPicks(history, services.knowledge).findLast(({ role }) => role === "customer")
    ?.text;
}

function bringsPerson(scene: Scene): boolean {
  const { unanswered, unansweredWhenUrgent } = scene.agent.handoff;
  const limit = scene.reading.emotion === "urgent" ? unansweredWhenUrgent : unanswered;
  return !scene.waitingFor && missesAfter(scene) >= limit;
}

export const abstainOffer = defineOffer({
  name: "cannot_answer",
  description: "Tells the customer that you do not know, and offers a person.",
  schema: z.object({}),
  move: () => abstain("unknown"),
});
