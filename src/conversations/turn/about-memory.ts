import { describeFact } from "../../memory/index.js";
import type { MemoryRequest } from "../../memory/types.js";
import { compose } from "./compose.js";
import { type Reply, say, type TurnContext } from "./context.js";
import type { Heard } from "./hear.js";
import type { Recalled } from "./recall.js";

const MOST_FACTS_LISTED = 30;

export async function aboutMemory(
  turn: TurnContext,
  heard: Heard,
  recalled: Recalled,
  request: MemoryRequest,
): Promise<Reply> {
  const { customer, memory, phrases, language } = turn;
  if (!customer) return say(turn, "nothingRemembered");
  switch (request.kind) {
    case "list": {
      const facts = (await memory.list(customer)).slice(0, MOST_FACTS_LISTED);
      if (facts.length === 0) return say(turn, "nothingRemembered");
      const lines = facts.map((fact) => `- ${phrases.script(describeFact(fact, language))}`);
      return { outcome: "answered", text: [phrases.say("remembered"), ...lines].join("\n") };
    }
    case "forget": {
      const { messageIds, facts } = await memory.forgetAbout(customer, request.about);
      const phrase = messageIds.length + facts.length > 0 ? "forgotten" : "nothingToForget";
      return { ...say(turn, phrase), forgets: "request" };
    }
    case "forget_all":
      await memory.forgetAll(customer);
      return { ...say(turn, "forgotten"), forgets: "everything" };
    case "question": {
      const composed = await compose(turn, heard, recalled, { task: "converse", passages: [] });
      if (composed.kind === "written") return composed.reply;
      if (!recalled.ownPast) return say(turn, "notTold");
      const text = phrases.script(memory.describeAnswer(recalled.ownPast, language));
      return { outcome: "answered", text };
    }
  }
}
