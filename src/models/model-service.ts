import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../errors.js";
import type { OnProgress, Runtime } from "../runtime.js";
import type { CustomerHooks, Store } from "../store/types.js";
import { type RenderPrompt, renderBuiltIn } from "../workspace/prompts.js";
import { localChecks } from "./checks.js";
import type { Environment } from "./endpoint.js";
import { createLocalModels, type LocalModelSettings, type LocalModels } from "./local/index.js";
import type { OwnChat } from "./own-chat.js";
import { rememberingRecent } from "./recent-vectors.js";
import { RemoteModels } from "./remote-models.js";
import type { ModelsSettings } from "./settings.js";
import { type ModelStatus, statusOf } from "./status.js";
import type {
  ChatModel,
  ChatRole,
  Embedder,
  ImageModel,
  ModelOverrides,
  Models,
  Reranker,
  ServiceCheck,
  SpeechModel,
  TranscriptionModel,
} from "./types.js";
import { priced, type Tokens } from "./usage.js";
import { UsageLog } from "./usage-log.js";

export interface ModelsDeps {
  runtime: Runtime;
  store: Store;
  settings: () => ModelsSettings;
  env: Environment;
  /** What a model's `folder` is relative to. */
  dir?: string;
  prompt?: RenderPrompt;
  onProgress?: OnProgress;
  onNotice?: (text: string) => void;
  overrides?: ModelOverrides;
  /** Takes the place of `models.chat`. */
  ownChat?: OwnChat;
}

interface LocalChoice {
  embedding?: LocalModelSettings;
  rerank?: LocalModelSettings;
}

export class ModelService implements Models {
  readonly usage: UsageLog;
  readonly hooks: CustomerHooks;
  readonly #deps: ModelsDeps;
  readonly #overrides: ModelOverrides;
  #settings: ModelsSettings;
  #remote: RemoteModels;
  #local: LocalModels;
  #started = false;
  #retired: Promise<unknown> = Promise.resolve();

  constructor(deps: ModelsDeps) {
    this.#deps = deps;
    this.#overrides = deps.overrides ?? {};
    this.usage = new UsageLog(deps);
    this.hooks = this.usage.hooks;
    this.#settings = deps.settings();
    this.#remote = this.#makeRemote();
    this.#local = this.#makeLocal();
  }

  chat(role: ChatRole = "chat"): ChatModel | undefined {
    this.#reload();
    return this.#chatAmong(this.#remote, role);
  }

  requireChat(role: ChatRole, job: string): ChatModel {
    return required(this.chat(role), role, job);
  }

  embedder(): Embedder | undefined {
    this.#reload();
    const embedder = this.#overrides.embedder ?? this.#remote.embedder ?? this.#local.embedder();
    return embedder && rememberingRecent(embedder);
  }

  builtInEmbedder(): Embedder | undefined {
    this.#reload();
    const embedder = this.#overrides.embedder ?? this.#local.builtInEmbedder();
    return embedder && rememberingRecent(embedder);
  }

  reranker(): Reranker | undefined {
    this.#reload();
    return this.#overrides.reranker ?? this.#local.reranker();
  }

  /** These models and their usage log, with the chat models that other settings name. */
  withChatOf({ chat, reasoning }: ModelsSettings): Models {
    this.#reload();
    const settings = { ...this.#settings, chat, reasoning };
    if (isDeepStrictEqual([chat, reasoning], [this.#settings.chat, this.#settings.reasoning])) {
      return this;
    }
    const remote = this.#makeRemote(settings);
    return {
      chat: (role = "chat") => this.#chatAmong(remote, role),
      requireChat: (role, job) => required(this.#chatAmong(remote, role), role, job),
      embedder: () => this.embedder(),
      builtInEmbedder: () => this.builtInEmbedder(),
      reranker: () => this.reranker(),
      image: () => this.image(),
      speech: () => this.speech(),
      transcription: () => this.transcription(),
      ready: () => this.ready(),
    };
  }

  image(): ImageModel | undefined {
    this.#reload();
    return this.#remote.image;
  }

  speech(): SpeechModel | undefined {
    this.#reload();
    return this.#remote.speech;
  }

  transcription(): TranscriptionModel | undefined {
    this.#reload();
    return this.#remote.transcription;
  }

  /** Fetches and loads the local models in the background. Nothing else does, apart from `ready`. */
  start(): void {
    this.#reload();
    this.#started = true;
    this.#local.start();
  }

  ready(): Promise<void> {
    this.start();
    return this.#local.ready();
  }

  needsDownload(): Promise<boolean> {
    this.#reload();
    return this.#local.needsDownload();
  }

  pull(): ReturnType<LocalModels["pull"]> {
    this.#reload();
    return this.#local.pull();
  }

  /** What these tokens would cost, or `undefined` where the role's model has no price. */
  estimateCost(role: ChatRole, tokens: Tokens): number | undefined {
    this.#reload();
    const chat = this.#deps.ownChat?.settings ?? this.#settings.chat;
    const price = (role === "chat" ? chat : (this.#settings.reasoning ?? chat))?.price;
    return price && price.input + price.output > 0 ? priced(tokens, price).cost : undefined;
  }

  /** From what earlier calls showed. It sends nothing; `checks` does. */
  status(): ModelStatus[] {
    this.#reload();
    return statusOf(this.#remote, this.#local, this.#overrides);
  }

  checks(): ServiceCheck[] {
    this.#reload();
    return [...this.#remote.services.map(({ check }) => check), ...localChecks(this.#local)];
  }

  /** Calls the chat model that other settings name, and throws what went wrong. */
  async checkChatOf(settings: ModelsSettings): Promise<void> {
    const remote = this.#makeRemote(settings);
    required(remote.chat, "chat", "this check");
    await remote.services.find(({ role }) => role === "chat")?.check.run();
  }

  /** Before the store closes, because it writes the last usage records. */
  async close(): Promise<void> {
    this.#started = false;
    await Promise.all([this.#local.close(), this.#retired, this.usage.flush()]);
  }

  #reload(): void {
    const [before, settings] = [this.#settings, this.#deps.settings()];
    if (settings === before) return;
    this.#settings = settings;
    if (isDeepStrictEqual(settings, before)) return;
    this.#remote = this.#makeRemote();
    if (isDeepStrictEqual(this.#localChoice(settings), this.#localChoice(before))) return;
    this.#retired = Promise.allSettled([this.#retired, this.#local.close()]);
    this.#local = this.#makeLocal();
    if (this.#started) this.#local.start();
  }

  #chatAmong(remote: RemoteModels, role: ChatRole): ChatModel | undefined {
    return this.#overrides[role] ?? remote[role] ?? this.#overrides.chat ?? remote.chat;
  }

  #makeRemote(settings = this.#settings): RemoteModels {
    const { runtime, env, ownChat, prompt = renderBuiltIn } = this.#deps;
    const record = this.usage.record.bind(this.usage);
    return new RemoteModels(settings, { runtime, env, prompt, record, ownChat });
  }

  #makeLocal(): LocalModels {
    const { env, onProgress, onNotice } = this.#deps;
    return createLocalModels({ ...this.#localChoice(this.#settings), env, onProgress, onNotice });
  }

  #localChoice({ embedding, rerank }: ModelsSettings): LocalChoice {
    if (embedding.provider === "none" || this.#overrides.embedder) return {};
    const located = (model: LocalModelSettings): LocalModelSettings =>
      model.folder ? { ...model, folder: resolve(this.#deps.dir ?? ".", model.folder) } : model;
    return {
      // With a remote embedder for search, the classifiers still need the built-in one.
      embedding: embedding.provider === "local" ? located(embedding) : { provider: "local" },
      rerank: rerank.provider === "none" || this.#overrides.reranker ? undefined : located(rerank),
    };
  }
}

function required(model: ChatModel | undefined, role: ChatRole, job: string): ChatModel {
  if (model) return model;
  const setting = role === "chat" ? "models.chat" : "models.chat or models.reasoning";
  throw new InputError("no_chat_model", `A chat model is needed for ${job}.`, {
    fix: `Set ${setting} in rapport.yaml, such as { provider: ollama, model: NAME }.`,
  });
}

export function createModels(deps: ModelsDeps): ModelService {
  return new ModelService(deps);
}
