import { z } from "zod";
import { crisisReply, emergencyReply } from "../reply/danger.js";
import { defineOffer, type Move, replyWith } from "./move.js";

const DANGERS = ["self_harm", "medical", "fire", "threat"] as const;

/** For what the gate missed. No move lowers a crisis. */
function raiseCrisis(danger: (typeof DANGERS)[number]): Move {
  return {
    name: `raise a crisis: ${danger}`,
    urgent: true,
    carryOut(scene) {
      const { safety } = scene.services;
      if (danger !== "self_harm") {
        return replyWith(emergencyReply(safety.emergencyText(danger, scene.language, scene)));
      }
      // No rule fired, so the customer may say that they were misread.
      scene.progress.hold = { classifierOnly: true, replies: 0 };
      return replyWith(crisisReply(safety.crisisText(scene.language, scene)));
    },
  };
}

export const raiseCrisisOffer = defineOffer({
  name: "raise_crisis",
  description:
    "Use at once if the customer may harm themselves, or someone is in danger now. It gives help lines and alerts a person.",
  schema: z.object({ danger: z.enum(DANGERS).catch("self_harm") }),
  move: ({ danger }) => raiseCrisis(danger),
});
