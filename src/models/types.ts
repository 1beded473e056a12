import type { z } from "zod";

export interface ToolCall {
  id: string;
  name: string;
  /** As the model sent them; the caller validates. */
  input: unknown;
  /** Signed thinking that led to the call. Store it as JSON and send it back as it came. */
  thoughts?: unknown;
}

export interface Picture {
  bytes: Uint8Array;
  mediaType: string;
}

export type ChatMessage =
  | { role: "user"; text: string; pictures?: Picture[] }
  | { role: "assistant"; text: string; toolCalls?: ToolCall[]; reasoning?: string }
  | { role: "tool"; callId: string; name: string; text: string };

export interface ToolSpec {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: Record<string, unknown>;
}

export interface Usage {
  inputTokens: number;
  /** The part of `inputTokens` that the provider read from its cache. */
  cachedTokens?: number;
  outputTokens: number;
  /** In the currency of the model's `price` setting; 0 where none is set. */
  cost: number;
}

/** Shared by every call of one piece of work. */
export interface Meter {
  /** Throws when nothing is left. Called before each request. */
  check(): void;
  spend(usage: Usage): void;
}

export interface ModelCall {
  /** Names the call in the usage record, such as `reply` or `memory.extract`. */
  purpose: string;
  meter?: Meter;
  /** Whose turn this is (`Customer.id`), for spending limits. */
  customerId?: string;
  signal?: AbortSignal;
}

export interface ChatRequest extends ModelCall {
  system?: string;
  messages: ChatMessage[];
  tools?: ToolSpec[];
  maxOutputTokens?: number;
  /** Later requests will open as this one does, so it is worth the provider's cache. */
  cacheable?: boolean;
  /** A customer is waiting, so a silent service is given up sooner. `timeoutSeconds` overrules it. */
  hurried?: boolean;
  /** Streams the answer, without any thinking. */
  onText?: (delta: string) => void;
  /**
   * Withdraws all that `onText` has been given: it turned out to be thinking, or the stream broke
   * and the answer starts again. Without this, a stream that breaks after some text is not retried.
   */
  onReset?: () => void;
}

export interface ChatResult {
  text: string;
  toolCalls: ToolCall[];
  /** Some servers need this back, on the assistant's message, in a tool loop. */
  reasoning?: string;
  /**
   * It stopped at `maxOutputTokens`, so `text` may end in mid-sentence and must not be shown as it
   * is. It then has no calls: an answer cut off in a call throws `model_out_of_tokens`.
   */
  truncated: boolean;
  usage: Usage;
  /** The model that answered, which may be the fallback. */
  model: string;
}

export interface ObjectRequest<T> extends Omit<ChatRequest, "tools" | "onText" | "onReset"> {
  schema: z.ZodType<T>;
}

export interface ObjectResult<T> {
  value: T;
  usage: Usage;
  model: string;
}

/** Both methods throw a `ServiceError` once retries and the fallback are spent. */
export interface ChatModel {
  readonly name: string;
  /** False where the model needs tool calls spelled out as JSON commands. */
  readonly nativeTools: boolean;
  /** It is shown the `pictures` of a message. */
  readonly vision?: boolean;
  generate(request: ChatRequest): Promise<ChatResult>;
  /** The value has passed the schema here, whatever the server promised. */
  object<T>(request: ObjectRequest<T>): Promise<ObjectResult<T>>;
}

/** A customer is waiting on `interactive` work, so it goes ahead of `bulk` work such as indexing. */
export type Priority = "interactive" | "bulk";

export interface Embedder {
  /** Stored beside each vector, so that vectors of two models never mix. */
  readonly id: string;
  /**
   * Unit vectors, in order. Recent interactive texts are remembered, so every stage of a turn may
   * ask for the message's vector and it is computed once.
   */
  embed(texts: string[], priority?: Priority): Promise<Float32Array[]>;
}

export interface Reranker {
  readonly id: string;
  /** So much work is waiting that a caller who can do without should. */
  readonly busy: boolean;
  /** One logit a passage, in order. */
  score(query: string, passages: string[]): Promise<number[]>;
}

export interface Media {
  bytes: Uint8Array;
  /** Such as `image/png` or `audio/mpeg`. */
  mediaType: string;
  usage: Usage;
  model: string;
}

export interface ImageModel {
  readonly name: string;
  /** Services draw a few sizes only: the picture has the nearest shape, and the caller crops it. */
  generate(request: ModelCall & { prompt: string; width: number; height: number }): Promise<Media>;
}

export interface SpeechModel {
  readonly name: string;
  /** MP3. A long text is spoken in parts, which are joined. */
  speak(request: ModelCall & { text: string }): Promise<Media>;
}

export interface TranscriptionModel {
  readonly name: string;
  /** The text is empty where nothing was said. */
  transcribe(
    request: ModelCall & { audio: { name: string; mediaType: string; bytes: Uint8Array } },
  ): Promise<{ text: string; usage: Usage }>;
}

export type ChatRole = "chat" | "reasoning";

/** Ask at each use: settings reload, and local models arrive after start-up. */
export interface Models {
  chat(role?: ChatRole): ChatModel | undefined;
  /** Throws an `InputError` that names the missing setting and what `job` it was needed for. */
  requireChat(role: ChatRole, job: string): ChatModel;
  /** For search. Absent when switched off, and until a local model has loaded. */
  embedder(): Embedder | undefined;
  /** The built-in embedder, which the built-in classifiers were fitted on. */
  builtInEmbedder(): Embedder | undefined;
  reranker(): Reranker | undefined;
  image(): ImageModel | undefined;
  speech(): SpeechModel | undefined;
  transcription(): TranscriptionModel | undefined;
  /** Starts the local models, and resolves when they have loaded or have failed to. */
  ready(): Promise<void>;
}

/** One line of `rapport doctor`. */
export interface ServiceCheck {
  name: string;
  /** Says what was found to work. Throws an error that says what is wrong and how to mend it. */
  run(): Promise<string>;
}

/** The caller's own models, used in place of the configured ones. Their calls are not recorded. */
export interface ModelOverrides {
  chat?: ChatModel;
  reasoning?: ChatModel;
  /** Stands in for every local model. Its `id` shows that it is not the built-in one. */
  embedder?: Embedder;
  reranker?: Reranker;
}
