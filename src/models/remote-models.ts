import type { RenderPrompt } from "../workspace/prompts.js";
import { chatModelOf } from "./chat/chat-model.js";
import { ChatClient } from "./chat/client.js";
import {
  chatCheck,
  embeddingCheck,
  imageCheck,
  speechCheck,
  transcriptionCheck,
} from "./checks.js";
import { Connection, type ConnectionDeps } from "./connection.js";
import { type Environment, endpointOf } from "./endpoint.js";
import { imageModel } from "./image.js";
import type { OwnChat } from "./own-chat.js";
import { remoteEmbedder } from "./remote-embedder.js";
import type { ModelsSettings, ServiceSettings } from "./settings.js";
import { speechModel } from "./speech.js";
import { transcriptionModel } from "./transcription.js";
import type {
  ChatModel,
  ChatRole,
  Embedder,
  ImageModel,
  ServiceCheck,
  SpeechModel,
  TranscriptionModel,
} from "./types.js";

/** The longest `Retry-After` that is waited out, in seconds. A customer may be waiting on `chat`. */
const PATIENCE = { chat: 15, reasoning: 90, withFallback: 2 };

export type ModelRole = keyof ModelsSettings;

interface Deps extends ConnectionDeps {
  env: Environment;
  prompt: RenderPrompt;
  ownChat?: OwnChat | undefined;
}

/** The clients for one version of the settings. Making them loads no SDK and sends nothing. */
export class RemoteModels {
  readonly chat: ChatModel | undefined;
  readonly reasoning: ChatModel | undefined;
  readonly embedder: Embedder | undefined;
  readonly image: ImageModel | undefined;
  readonly speech: SpeechModel | undefined;
  readonly transcription: TranscriptionModel | undefined;
  readonly services: { role: ModelRole; connection: Connection; check: ServiceCheck }[] = [];
  readonly #deps: Deps;

  constructor(
    { chat, reasoning, embedding, image, speech, transcription }: ModelsSettings,
    deps: Deps,
  ) {
    this.#deps = deps;
    this.chat = deps.ownChat
      ? this.#ownChatModel(deps.ownChat)
      : chat && this.#chatModel("chat", chat);
    this.reasoning = reasoning && this.#chatModel("reasoning", reasoning);
    if (embedding.provider !== "local" && embedding.provider !== "none") {
      this.embedder = this.#connect("embedding", embedding, remoteEmbedder, embeddingCheck);
    }
    this.image = image && this.#connect("image", image, imageModel, imageCheck);
    this.speech = speech && this.#connect("speech", speech, speechModel, speechCheck);
    this.transcription =
      transcription &&
      this.#connect("transcription", transcription, transcriptionModel, transcriptionCheck);
  }

  #chatModel(
    role: ChatRole,
    { fallback, ...first }: NonNullable<ModelsSettings["chat"]>,
  ): ChatModel {
    const { prompt } = this.#deps;
    const client = (settings: typeof first, patience: number, setting?: string): ChatClient =>
      this.#connect(
        role,
        settings,
        (_, connection) => new ChatClient(settings, connection, patience),
        (made, connection) => chatCheck(chatModelOf(made, undefined, prompt), connection),
        setting,
      );
    return chatModelOf(
      client(first, PATIENCE[fallback ? "withFallback" : role]),
      fallback && client(fallback, PATIENCE[role], `models.${role}.fallback`),
      prompt,
    );
  }

  #ownChatModel({ settings, endpoint }: OwnChat): ChatModel {
    const connection = new Connection(endpoint, this.#deps);
    const client = new ChatClient(settings, connection, PATIENCE.chat);
    return chatModelOf(client, undefined, this.#deps.prompt);
  }

  #connect<Settings extends ServiceSettings, Model>(
    role: ModelRole,
    settings: Settings,
    make: (settings: Settings, connection: Connection) => Model,
    check: (model: Model, connection: Connection) => ServiceCheck,
    setting = `models.${role}`,
  ): Model {
    const connection = new Connection(endpointOf(setting, settings, this.#deps.env), this.#deps);
    const model = make(settings, connection);
    this.services.push({ role, connection, check: check(model, connection) });
    return model;
  }
}
