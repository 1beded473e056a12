import { z } from "zod";
import { search } from "../answers.js";
import { worthShowing } from "../recall.js";
import { numberedPassages } from "../reply/citations.js";
import type { Scene } from "../scene.js";
import { begunOnce, defineOffer, type Move, succeeded } from "./move.js";

function searchDocuments(query: string): Move {
  const find = begunOnce((scene: Scene) =>
    search(scene, query, scene.services.knowledge.scopeIn(query) ?? scene.reading.scope),
  );
  return {
    name: "search",
    startReading(scene) {
      void find(scene);
      return true;
    },
    async carryOut(scene) {
      const { progress } = scene;
      const found = worthShowing(await find(scene));
      const fresh = found.filter(({ id }) => !progress.passages.some((shown) => shown.id === id));
      if (found.length === 0) return succeeded("Nothing was found.");
      if (fresh.length === 0) return succeeded("The best passages are those already shown.");
      const text = numberedPassages(fresh, progress.passages.length + 1);
      progress.passages.push(...fresh);
      return succeeded(text);
    },
  };
}

export const searchOffer = defineOffer({
  name: "search_documents",
  description:
    "Searches the company's documents. Use the words, and the language, that they would.",
  schema: z.object({ query: z.string().trim().min(1).max(500) }),
  move: ({ query }) => searchDocuments(query),
});
