import { InputError } from "../src/errors.js";
import { createLocalModels } from "../src/models/local/index.js";
import type { ChatModel, Models } from "../src/models/types.js";

const builtIn = { provider: "local" } as const;

/**
 * The real built-in models, loaded; fetched first if they are not in the cache. Throws where they
 * cannot be had. They do not keep the process alive, so a script need not close them.
 */
export async function realModels(
  options: { chat?: ChatModel; rerank?: boolean } = {},
): Promise<Models & { close(): Promise<void> }> {
  const { chat, rerank = true } = options;
  const local = createLocalModels({
    embedding: builtIn,
    rerank: rerank ? builtIn : undefined,
    env: process.env,
  });
  await local.ready();
  const failed = local.status().find(({ state }) => state !== "ready");
  if (failed) throw new Error(failed.problem);
  return {
    chat: () => chat,
    requireChat(role, job) {
      if (!chat) throw new InputError("no_chat_model", `${job} needs models.${role}.`);
      return chat;
    },
    embedder: () => local.embedder(),
    builtInEmbedder: () => local.builtInEmbedder(),
    reranker: () => local.reranker(),
    ready: () => local.ready(),
    close: () => local.close(),
  };
}
