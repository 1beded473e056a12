import { InputError, messageOf, RapportError, ServiceError } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import type { Embedder, Reranker } from "../types.js";
import { builtIn, jobNames, type ModelJob } from "./built-in.js";
import { type PreparedModel, readEntry } from "./cache.js";
import type { RuntimeName } from "./inference.js";
import { ModelThread } from "./model-thread.js";
import { entryOf, nameOf, pinnedFor, prepare } from "./prepare.js";
import { type Environment, type LocalModelSettings, threadCount } from "./settings.js";
import { threadEmbedder, threadReranker } from "./thread-models.js";

const RETRY_MS = 5 * 60_000;

export interface LocalModelsOptions {
  /** Left out, no embedder is loaded, not even the built-in one. */
  embedding?: LocalModelSettings;
  rerank?: LocalModelSettings;
  env: Environment;
  onProgress?: OnProgress;
  /** A sentence for whoever runs Rapport. Each thing is said once. */
  onNotice?: (text: string) => void;
}

export interface LocalModelStatus {
  job: ModelJob;
  /** Its name on the hub, or its folder. */
  model: string;
  state: "waiting" | "downloading" | "loading" | "ready" | "failed";
  runtime?: RuntimeName;
  /** Why it failed, and how to mend it. */
  problem?: string;
}

export interface PulledModel {
  job: ModelJob;
  model: string;
  folder: string;
}

interface Slot {
  status: LocalModelStatus;
  settings: LocalModelSettings;
  error?: RapportError;
  embedder?: Embedder;
  reranker?: Reranker;
}

export class LocalModels {
  readonly #options: LocalModelsOptions;
  readonly #slots: Slot[] = [];
  readonly #said = new Set<string>();
  readonly #closed = new AbortController();
  #thread: ModelThread | undefined;
  #loading: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(options: LocalModelsOptions) {
    this.#options = options;
    if (options.embedding) this.#add("embedding", options.embedding);
    if (options.rerank) this.#add("rerank", options.rerank);
  }

  /** Begins to fetch and load in the background. */
  start(): void {
    this.#loading ??= this.#loadAll();
  }

  /** Resolves when every model has loaded or has failed to. Never rejects. */
  async ready(): Promise<void> {
    this.start();
    await this.#loading;
  }

  embedder(): Embedder | undefined {
    return this.#slots[0]?.embedder;
  }

  builtInEmbedder(): Embedder | undefined {
    return this.#slots.find((slot) => slot.embedder?.id === builtIn.embedding.id)?.embedder;
  }

  reranker(): Reranker | undefined {
    return this.#slots.find((slot) => slot.reranker)?.reranker;
  }

  status(): LocalModelStatus[] {
    return this.#slots.map((slot) => ({ ...slot.status }));
  }

  /** Whether some model is not in the cache yet, so that `ready` may take minutes. */
  async needsDownload(): Promise<boolean> {
    for (const { status, settings } of this.#slots) {
      if (!(await readEntry(entryOf(status.job, settings, this.#options.env)))) return true;
    }
    return false;
  }

  /** Fills the cache without loading anything, and throws the first failure. */
  async pull(): Promise<PulledModel[]> {
    const pulled: PulledModel[] = [];
    for (const slot of this.#slots) {
      const { job, model } = slot.status;
      await this.#prepare(slot, () => {}).catch((error: unknown) => {
        throw explained(error, slot.status);
      });
      pulled.push({ job, model, folder: entryOf(job, slot.settings, this.#options.env) });
    }
    return pulled;
  }

  /** A download that is under way stops, and resumes at the next start. */
  async close(): Promise<void> {
    this.#closed.abort();
    clearTimeout(this.#retry);
    await Promise.all([this.#thread?.close(), this.#loading]);
    for (const slot of this.#slots) slot.embedder = slot.reranker = undefined;
  }

  #add(job: ModelJob, settings: LocalModelSettings): void {
    this.#slots.push({ settings, status: { job, model: nameOf(job, settings), state: "waiting" } });
  }

  async #loadAll(): Promise<void> {
    for (const slot of this.#slots) {
      const hopeless = slot.error && !slot.error.retryable;
      if (slot.status.state === "ready" || hopeless || this.#closed.signal.aborted) continue;
      await this.#load(slot).catch((error: unknown) => this.#fail(slot, error));
    }
  }

  async #load(slot: Slot): Promise<void> {
    const { job, model: name } = slot.status;
    const threads = threadCount(this.#options.env);
    const model = await this.#prepare(slot, () => {
      slot.status.state = "downloading";
      this.#say("download", this.#downloadNotice());
    });
    this.#closed.signal.throwIfAborted();
    slot.status.state = "loading";
    this.#thread ??= new ModelThread((error) => this.#crashed(error));
    const runtime = await this.#thread.call("load", { job, model, threads });
    if (job === "embedding") slot.embedder = threadEmbedder(this.#thread, model.id);
    else slot.reranker = threadReranker(this.#thread, model.id);
    slot.status = { job, model: name, state: "ready", runtime };
    if (runtime === "onnxruntime-web") this.#say("slow", SLOW_RUNTIME);
  }

  async #prepare(slot: Slot, onDownload: () => void): Promise<PreparedModel> {
    const { env, onProgress = () => {} } = this.#options;
    const { settings, status } = slot;
    const onWait = (): void => this.#say("wait", "Another process is fetching the local models.");
    const { signal } = this.#closed;
    const task = { job: status.job, settings, env, signal, onProgress, onDownload, onWait };
    const model = await prepare(task);
    // The classifiers need the built-in embedder, whichever a team has chosen for search.
    const lacksBuiltIn = status.job === "embedding" && model.id !== builtIn.embedding.id;
    if (lacksBuiltIn && !this.#slots.some((it) => it.status.job === "embedding" && it !== slot)) {
      this.#add("embedding", { provider: "local" });
    }
    return model;
  }

  #downloadNotice(): string {
    const megabytes = this.#slots
      .filter(({ status }) => status.state !== "ready")
      .reduce(
        (sum, { status, settings }) => sum + (pinnedFor(status.job, settings)?.megabytes ?? 0),
        0,
      );
    const size = megabytes > 0 ? ` (${megabytes} MB)` : "";
    return `Downloading the local models${size}, once. Until then, keywords and rules do the work.`;
  }

  #crashed(error: ServiceError): void {
    this.#thread = undefined;
    for (const slot of this.#slots) {
      if (slot.status.state === "ready") this.#fail(slot, error);
    }
  }

  #fail(slot: Slot, cause: unknown): void {
    if (this.#closed.signal.aborted) return;
    const { job, model } = slot.status;
    const error = explained(cause, slot.status);
    slot.error = error;
    slot.embedder = slot.reranker = undefined;
    slot.status = { job, model, state: "failed", problem: error.message };
    const topic = error.retryable ? error.code : error.message;
    this.#say(topic, `${error.message} Going on with keywords and rules in its place.`);
    if (!error.retryable) return;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => {
      this.#loading = this.#loading?.then(() => this.#loadAll());
    }, RETRY_MS).unref();
  }

  #say(topic: string, text: string): void {
    if (this.#said.has(topic)) return;
    this.#said.add(topic);
    this.#options.onNotice?.(text);
  }
}

const SLOW_RUNTIME =
  "onnxruntime-node is not available, so the local models run on onnxruntime-web, " +
  "which is several times slower. To get it, install again with ONNXRUNTIME_NODE_INSTALL=skip.";

function explained(error: unknown, { job, model }: LocalModelStatus): RapportError {
  if (error instanceof RapportError && error.code !== "local_model_failed") return error;
  const problem = `The ${jobNames[job]} ${model} cannot be used: ${messageOf(error)}`;
  if (error instanceof RapportError) {
    const fix = `Check models.${job} in rapport.yaml.`;
    return new InputError("model_unusable", problem, { fix, cause: error });
  }
  const fix = "Make room on the disk, or name a folder that can be written in RAPPORT_MODEL_CACHE.";
  return new ServiceError("model_cache", `${problem}.`, { fix, retryable: true, cause: error });
}

export function createLocalModels(options: LocalModelsOptions): LocalModels {
  return new LocalModels(options);
}
