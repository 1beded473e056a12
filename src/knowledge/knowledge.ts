import { resolve, sep } from "node:path";
import { ConflictError } from "../errors.js";
import type { Models } from "../models/types.js";
import type { Jobs } from "../runs/types.js";
import type { Runtime } from "../runtime.js";
import type { Store } from "../store/types.js";
import { attributesIn } from "./attributes.js";
import {
  countDocuments,
  findDocument,
  heldSources,
  listDocuments,
  noSuchDocument,
  readStoredDocument,
  scopesInUse,
} from "./documents.js";
import { countVectors, createEmbedding } from "./embedding.js";
import { createIngest, emptyReport } from "./ingest.js";
import { pinDraft } from "./pins.js";
import { bestSentences } from "./quote.js";
import { Scopes } from "./scopes.js";
import { createSearch } from "./search.js";
import type { KnowledgeSettings } from "./settings.js";
import type { IndexReport, Knowledge } from "./types.js";
import { createWriter } from "./writer.js";

export interface KnowledgeDeps {
  runtime: Runtime;
  store: Store;
  jobs: Jobs;
  models: Pick<Models, "embedder" | "builtInEmbedder" | "reranker" | "ready">;
  settings: () => KnowledgeSettings;
  /** The workspace's folder. */
  dir: string;
  /** Where the days of `validFrom` and `validUntil` begin and end. Default UTC. */
  timeZone?: () => string;
}

export function createKnowledge(deps: KnowledgeDeps): Knowledge {
  const { runtime, store, models, settings, timeZone = () => "UTC" } = deps;
  const dir = resolve(deps.dir);
  const embedding = createEmbedding(deps);
  const writer = createWriter({ runtime, store, queueEmbedding: embedding.queue });
  const ingest = createIngest({ store, writer, settings, dir });

  let known = new Scopes(settings().scopes, []);
  function scopes(inUse = known.inUse): Scopes {
    const declared = settings().scopes;
    if (known.declared !== declared || known.inUse !== inUse) known = new Scopes(declared, inUse);
    return known;
  }

  async function learningScopes(indexing: Promise<IndexReport>): Promise<IndexReport> {
    const report = await indexing;
    scopes(await scopesInUse(store.db));
    return report;
  }

  /** The documents that an id, an address or a path stands for. */
  async function removable(name: string): Promise<string[]> {
    const document = await findDocument(store.db, name);
    const path = resolve(name);
    const sources = [...(await heldSources(store.db))].filter(
      ([source, { isFile }]) =>
        source === name || (isFile && `${resolve(dir, source)}${sep}`.startsWith(path + sep)),
    );
    const origins = [document?.origin, ...sources.map(([, { origin }]) => origin)];
    if (origins.includes("folder")) {
      throw new ConflictError("synced_file", `The next sync would bring "${name}" back.`, {
        fix: "Delete it from the workspace's knowledge/ folder.",
      });
    }
    return [...new Set([...(document ? [name] : []), ...sources.flatMap(([, { ids }]) => ids)])];
  }

  return {
    search: createSearch({ runtime, store, models, settings, timeZone, scopes }),
    bestSentences,
    scopeIn(text) {
      const [scope, another] = scopes().namedIn(text).scopes;
      return another ? undefined : scope;
    },
    scopeName: (scope, language) => scopes().nameOf(scope, language),

    sync: (options) => learningScopes(ingest.sync(options)),
    add: (sources, options) => learningScopes(ingest.add(sources, options)),
    upload: (name, bytes, options) => learningScopes(ingest.upload(name, bytes, options)),
    embedAll: embedding.embedAll,

    async pin(question, answer, attributes = {}) {
      const draft = pinDraft(question, answer, attributesIn(attributes));
      const source = { name: draft.id, id: draft.id, origin: "pin", stamp: "" } as const;
      await writer.save(source, { drafts: [draft] }, emptyReport());
      return readStoredDocument(store.db, draft.id);
    },
    async unpin(id) {
      if ((await findDocument(store.db, id))?.origin !== "pin") throw noSuchDocument(id);
      await writer.remove([id]);
    },
    async remove(name) {
      const ids = name.trim() ? await removable(name) : [];
      if (ids.length === 0) throw noSuchDocument(name);
      await writer.remove(ids);
      return ids;
    },

    list: (options) => listDocuments(store.db, options),
    read: (id) => readStoredDocument(store.db, id),
    async status() {
      const model = models.embedder()?.id;
      const embedded = model ? await countVectors(store.db, model) : 0;
      return { ...(await countDocuments(store.db)), embedded };
    },
  };
}
