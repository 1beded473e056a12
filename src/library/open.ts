import { requireKnownTools } from "../app/tools.js";
import { type App, openApp } from "../app.js";
import { ownChatOf } from "../models/index.js";
import { campaignsOf } from "./campaigns.js";
import { answerWebhook, conversationsOf } from "./conversations.js";
import { memoryOf } from "./memory.js";
import type { Rapport, RapportOptions } from "./rapport.js";

/** Resolves when the local models have loaded and the workspace's documents are searchable. */
export async function openRapport(options: RapportOptions): Promise<Rapport> {
  const { dir, env, onProgress, onNotice, messaging, tools = [], assetBackends = [] } = options;
  const ownChat = options.chatModel && ownChatOf(options.chatModel);
  const app = await openApp({ dir, env, onProgress, onNotice, messaging, ownChat });
  try {
    app.toolbox.register(...tools);
    requireKnownTools(app);
    for (const backend of assetBackends) app.assets.register(backend);
    await app.reloading.refreshDocuments({ onProgress });
    await app.knowledge.embedAll({ onProgress });
  } catch (error) {
    await app.close();
    throw error;
  }
  app.startWorking();
  return rapportOf(app);
}

/** Each method is called, never handed over, so the compiler checks its arguments strictly. */
function rapportOf(app: App): Rapport {
  const { knowledge, reviews, tasks, runs } = app;
  const closing = new AbortController();
  return {
    chat: (message, { onDraft } = {}) => app.conversations.delivery.send(message, onDraft),
    webhook: (channel, request) => answerWebhook(app, channel, request),
    conversations: conversationsOf(app, closing.signal),
    knowledge: {
      add: (sources, options) => knowledge.add(sources, options),
      search: (question, options) => knowledge.search(question, options),
    },
    memory: memoryOf(app),
    brand: { check: (text, options) => app.brand().rules.check(text, options) },
    reviews: {
      analyze: (review) => reviews.analyze(review),
      answer: (review) => reviews.answer(review),
      import: (path, options) => reviews.import(path, options),
      imports: () => reviews.imports(),
      undoImport: (id) => reviews.undoImport(id),
      run: (options) => reviews.run(options),
      list: (query) => reviews.list(query),
      delete: (id) => reviews.delete(id),
      insights: (filter) => reviews.insights(filter),
    },
    campaigns: campaignsOf(app),
    assets: {
      make: (request, options) => app.assets.make(request, options),
      read: async (id) => (await app.blobs.get(id))?.bytes,
    },
    tasks: {
      start: (request) => tasks.start(request),
      research: (request) => tasks.research(request),
      run: (id) => tasks.run(id),
      get: (id) => tasks.get(id),
      events: (id, after) => tasks.events(id, after),
      answer: (id, answers) => tasks.answer(id, answers),
      editPlan: (id, plan) => tasks.editPlan(id, plan),
      pause: (id) => tasks.pause(id),
      resume: (id, limits) => tasks.resume(id, limits),
      cancel: (id) => tasks.cancel(id),
      files: {
        list: (task) => tasks.files.list(task),
        read: (task, path, version) => tasks.files.read(task, path, version),
      },
    },
    approvals: {
      list: (filter) => runs.approvals.list(filter),
      decide: (id, decision) => runs.approvals.decide(id, decision),
    },
    async close() {
      closing.abort();
      await app.jobs.drain().finally(() => app.close());
    },
  };
}
