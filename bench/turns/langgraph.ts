import { join } from "node:path";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { ChatOpenAI } from "@langchain/openai";
import { type Contender, INSTRUCTIONS } from "./contender.js";

/** One node that calls the model, with history in SQLite and nothing else. By default it syncs no commit. */
export function langGraph({ synced }: { synced: boolean }): Contender {
  return async ({ url, dir }) => {
    const model = new ChatOpenAI({
      model: "stub",
      apiKey: "none",
      configuration: { baseURL: url },
    });
    const checkpointer = SqliteSaver.fromConnString(join(dir, "history.db"));
    if (synced) checkpointer.db.pragma("synchronous = full");
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("reply", async ({ messages }) => ({
        messages: await model.invoke([{ role: "system", content: INSTRUCTIONS }, ...messages]),
      }))
      .addEdge(START, "reply")
      .compile({ checkpointer });
    return {
      async turn(customer, content) {
        const input = { messages: [{ role: "user", content }] };
        const { messages } = await graph.invoke(input, { configurable: { thread_id: customer } });
        return messages.at(-1)?.text ?? "";
      },
      close: async () => void checkpointer.db.close(),
    };
  };
}
