import type { Contender } from "./contender.js";

export const CONTENDERS: Record<string, () => Promise<Contender>> = {
  "rapport-none": async () => (await import("./rapport.js")).rapport("none"),
  langgraph: async () => (await import("./langgraph.js")).langGraph({ synced: false }),
  "langgraph-synced": async () => (await import("./langgraph.js")).langGraph({ synced: true }),
  "mastra-history": async () => (await import("./mastra.js")).mastra({ semanticRecall: false }),
  "rapport-stub": async () => (await import("./rapport.js")).rapport("stub"),
  "mastra-recall": async () => (await import("./mastra.js")).mastra({ semanticRecall: true }),
  "rapport-default": async () => (await import("./rapport.js")).rapport("local"),
};
