import type { Embedder } from "../../src/models/types.js";
import { hotelWorkspace, NO_LOCAL_MODELS, openIndexed, stubChat } from "../support/hotel.js";
import type { Contender } from "./contender.js";

function stubEmbedder(url: string): Embedder {
  return {
    id: "stub",
    async embed(input) {
      const response = await fetch(`${url}/embeddings`, {
        method: "POST",
        body: JSON.stringify({ input }),
      });
      const { data } = (await response.json()) as { data: { embedding: number[] }[] };
      return data.map(({ embedding }) => Float32Array.from(embedding));
    },
  };
}

export function rapport(embedding: "none" | "stub" | "local"): Contender {
  return async ({ url, dir }) => {
    const none = embedding === "none" && NO_LOCAL_MODELS;
    await hotelWorkspace(dir, { models: { chat: stubChat(url), ...none } });
    const app = await openIndexed({
      dir,
      models: embedding === "stub" ? { embedder: stubEmbedder(url) } : {},
    });
    app.startWorking();
    return {
      async turn(customer, text) {
        const turn = await app.conversations.delivery.send({ customer, text });
        // A turn that skips the model would flatter the figure.
        if (turn.source !== "model")
          throw new Error(`"${text}" was ${turn.outcome} without the model`);
        return turn.reply;
      },
      settle: () => app.jobs.drain(),
      close: () => app.close(),
    };
  };
}
