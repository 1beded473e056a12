import { z } from "zod";
import { defineTool, Paused } from "../define.js";
import type { Tool } from "../types.js";

/** Pauses the loop with a question, until `answerTo` knows the answer to the question of that id. */
export function askUserTool(answerTo: (id: string) => Promise<string | undefined>): Tool {
  return defineTool({
    name: "ask_user",
    manual: {
      purpose: "Asks the user a question, when you cannot go on without the answer.",
      example: { question: "Which quarter do you mean?" },
      errors: [],
    },
    schema: z.strictObject({ question: z.string().min(1) }),
    risk: "read",
    async run({ question }, { place }) {
      const answer = await answerTo(place.name);
      if (answer === undefined) throw new Paused({ kind: "question", id: place.name, question });
      return answer;
    },
  });
}
