import { z } from "zod";
import { describeFact } from "../../memory/index.js";
import { answer } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import { defineOffer, type Move, type Offer, replyWith } from "./move.js";

const MOST_FACTS_LISTED = 30;

/** A prompt holds only some of what is remembered, so code gives the whole list. */
export const listMemories: Move = {
  name: "list what is remembered",
  async carryOut({ customer, services, phrases, language }) {
    const facts = customer ? await services.memory.list(customer) : [];
    if (facts.length === 0) return replyWith(answer(phrases.say("nothingRemembered")));
    const lines = facts
      .slice(0, MOST_FACTS_LISTED)
      .map((fact) => `- ${phrases.script(describeFact(fact, language))}`);
    return replyWith(answer([phrases.say("remembered"), ...lines].join("\n")));
  },
};

const listOffer = defineOffer({
  name: "list_memories",
  description: "Shows the customer all that is remembered about them.",
  schema: z.object({}),
  move: () => listMemories,
});

export function listMemoriesOffers({ customer }: Scene): Offer[] {
  return customer ? [listOffer] : [];
}
