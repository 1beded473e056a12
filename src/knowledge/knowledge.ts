import { resolve } from "node:path";
import { ConflictError } from "../errors.js";
import type { Models } from "../models/types.js";
import type { Jobs } from "../runs/types.js";
import type { Runtime } from "../runtime.js";
import type { Store } from "../store/types.js";
import { type ChangeLog, NO_LOG } from "./changes.js";
import { createSites } from "./crawl/sites.js";
import {
  countDocuments,
  countUpcoming,
  findDocument,
  listDocuments,
  noSuchDocument,
  readStoredDocument,
  scopesInUse,
} from "./documents.js";
import { createEditor } from "./editor.js";
import { countVectors, createEmbedding } from "./embedding.js";
import { createIngest } from "./ingest.js";
import { forgetMarks, mark } from "./marks/marking.js";
import { picturesBeside, readPicture } from "./pictures/stored.js";
import { digest } from "./prepare.js";
import { idsOf } from "./rows.js";
import { Scopes } from "./scopes.js";
import { createSearch, createSearchCaches } from "./search.js";
import { type Selection, select } from "./selection.js";
import type { KnowledgeSettings } from "./settings.js";
import { currentVersion } from "./tables.js";
import type { Knowledge } from "./types.js";
import { dayIn } from "./visibility.js";
import { createWriter } from "./writer.js";

export interface KnowledgeDeps {
  runtime: Runtime;
  store: Store;
  jobs: Jobs;
  /** Left out only for a database that is never restored. */
  replayLog?: ChangeLog;
  models: Pick<Models, "embedder" | "builtInEmbedder" | "reranker" | "ready">;
  settings: () => KnowledgeSettings;
  /** The workspace's folder. */
  dir: string;
  /** Where the days of `validFrom` and `validUntil` begin and end. Default UTC. */
  timeZone?: () => string;
  /** The private hosts that may be crawled. Default none. */
  allowPrivate?: () => readonly string[];
}

export function createKnowledge(deps: KnowledgeDeps): Knowledge {
  const {
    runtime,
    store,
    models,
    settings,
    replayLog: log = NO_LOG,
    timeZone = () => "UTC",
    allowPrivate = () => [],
  } = deps;
  const dir = resolve(deps.dir);
  const embedding = createEmbedding(deps);
  const writer = createWriter({ runtime, store, log, queueEmbedding: embedding.queue });
  const ingest = createIngest({ store, log, writer, settings, dir });
  const editor = createEditor({ runtime, store, log, writer, embedding });

  const sites = createSites({
    ...deps,
    log,
    writer,
    allowPrivate,
    settings: () => settings().crawl,
  });

  let usedScopes: string[] = [];

  async function learningScopes<Result>(change: Promise<Result>): Promise<Result> {
    const result = await change;
    usedScopes = await scopesInUse(store.db);
    return result;
  }

  async function existing(name: string): Promise<Selection> {
    const selection = name.trim() ? await select(store.db, dir, name) : undefined;
    if (!selection?.documents.length) throw noSuchDocument(name);
    return selection;
  }

  const caches = createSearchCaches(store);
  let searchable = Promise.resolve();

  const readerFor: Knowledge["readerFor"] = (view) => {
    let known: Scopes | undefined;
    function scopes(inUse = usedScopes): Scopes {
      usedScopes = inUse;
      const declared = view.settings().scopes;
      if (known?.declared !== declared || known.inUse !== inUse)
        known = new Scopes(declared, inUse);
      return known;
    }
    const search = createSearch({ ...view, store, models, scopes }, caches);
    return {
      search: (question, options) => searchable.then(() => search(question, options)),
      scopeIn(text) {
        const [scope, another] = scopes().namedIn(text).scopes;
        return another ? undefined : scope;
      },
      scopeName: (scope, language) => scopes().nameOf(scope, language),
      picturesBeside: (passages) => picturesBeside(store.db, passages),
      picture: (id) => readPicture(store.db, id, dayIn(view.timeZone(), view.runtime.now())),
    };
  };

  return {
    ...readerFor({ runtime, settings, timeZone }),
    readerFor,
    holdSearches(ready) {
      searchable = ready;
    },

    sync: (options) => learningScopes(ingest.sync(options)),
    add: (sources, options) => learningScopes(ingest.add(sources, options)),
    upload: (name, bytes, options) => learningScopes(ingest.upload(name, bytes, options)),
    embedAll: embedding.embedAll,

    pin: (...given) => learningScopes(editor.pin(...given)),
    write: (...given) => learningScopes(editor.write(...given)),
    edit: (...given) => learningScopes(editor.edit(...given)),
    async unpin(id) {
      if ((await findDocument(store.db, id))?.origin !== "pin") throw noSuchDocument(id);
      await writer.remove([id]);
    },
    sites,
    async remove(name) {
      if (name.startsWith("site:")) return sites.remove(name);
      const selection = await existing(name);
      if (selection.documents.some(({ origin }) => origin === "folder")) {
        throw new ConflictError("synced_file", `The next sync would bring "${name}" back.`, {
          fix: "Delete it from the workspace's knowledge/ folder.",
        });
      }
      const ids = idsOf(selection.documents);
      await writer.remove(ids);
      await forgetMarks(store, selection);
      return ids;
    },
    mark: async (name, change) =>
      learningScopes(mark({ store, log }, await existing(name), change)),

    list: (options) => listDocuments(store.db, options),
    read: (id) => readStoredDocument(store.db, id),
    find: (id) => findDocument(store.db, id),
    async version() {
      const upcoming = await countUpcoming(store.db, dayIn(timeZone(), runtime.now()));
      const judges = [models.embedder()?.id, models.reranker()?.id, settings()];
      return digest(await currentVersion(store.db), upcoming, judges);
    },
    async status() {
      const model = models.embedder()?.id;
      const embedded = model ? await countVectors(store.db, model) : 0;
      return { ...(await countDocuments(store.db)), embedded };
    },
  };
}
