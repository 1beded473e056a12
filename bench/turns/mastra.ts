import { join } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { Agent } from "@mastra/core/agent";
import { LibSQLStore, LibSQLVector } from "@mastra/libsql";
import { Memory } from "@mastra/memory";
import { type Contender, INSTRUCTIONS } from "./contender.js";

/** An agent with history in SQLite, and optionally Mastra's semantic recall at its defaults. */
export function mastra({ semanticRecall }: { semanticRecall: boolean }): Contender {
  return async ({ url, dir }) => {
    const provider = createOpenAICompatible({ name: "stub", baseURL: url });
    const database = `file:${join(dir, "history.db")}`;
    const memory = new Memory({
      storage: new LibSQLStore({ id: "history", url: database }),
      ...(semanticRecall && {
        vector: new LibSQLVector({ id: "vectors", url: database }),
        embedder: provider.embeddingModel("stub"),
      }),
      options: { lastMessages: 20, semanticRecall, generateTitle: false },
    });
    const agent = new Agent({
      id: "mei",
      name: "Mei",
      instructions: INSTRUCTIONS,
      model: provider("stub"),
      memory,
    });
    return {
      async turn(customer, text) {
        return (await agent.generate(text, { memory: { thread: customer, resource: customer } }))
          .text;
      },
      close: async () => {},
    };
  };
}
