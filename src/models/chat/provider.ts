import type { LanguageModelV3, SharedV3ProviderOptions } from "@ai-sdk/provider";
import type { Endpoint } from "../endpoint.js";
import { withFinishReason } from "./stream-end.js";

/** Fields that we add for the better, and can do without where a server refuses them. */
const OPTIONAL_FIELDS = [
  "stream_options",
  "chat_template_kwargs",
  "enable_thinking",
  "reasoning_effort",
  "thinking",
  "temperature",
  "top_p",
];

/** The AI SDK's model for an endpoint, with what the server turns out to refuse left out. */
export class ProviderModel {
  readonly options: SharedV3ProviderOptions;
  /** Fields that are no longer sent. It is replaced, never changed. */
  refused: readonly string[] = [];
  /** Set once a stream has ended with no finish reason. Until then, streams are spared the cost. */
  watchesStreamEnd = false;
  readonly #endpoint: Endpoint;
  readonly #added: Record<string, unknown>;
  #loaded: Promise<LanguageModelV3> | undefined;

  constructor(endpoint: Endpoint, thinking: boolean) {
    this.#endpoint = endpoint;
    this.#added = { ...endpoint.preset.thinking?.(thinking), ...endpoint.settings.extraBody };
    // Strict schemas cannot have optional fields, and every answer is validated here anyway.
    this.options = {
      openai: {
        store: false,
        strictJsonSchema: false,
        ...(!thinking && { reasoningEffort: "low" }),
      },
      anthropic: thinking ? { thinking: { type: "adaptive" } } : {},
      compatible: { strictJsonSchema: false },
    };
  }

  load(): Promise<LanguageModelV3> {
    this.#loaded ??= this.#import();
    return this.#loaded;
  }

  /** Reads a server's complaint for the names of fields that it does not take. */
  learnFrom(complaint: string): void {
    const { extraBody } = this.#endpoint.settings;
    const words = new Set(complaint.match(/\w+/g));
    const named = OPTIONAL_FIELDS.filter((field) => words.has(field) && !(field in extraBody));
    if (words.has("max_completion_tokens")) named.push("max_tokens");
    const news = named.filter((field) => !this.refused.includes(field));
    if (news.length > 0) this.refused = [...this.refused, ...news];
  }

  async #import(): Promise<LanguageModelV3> {
    const { url, key, preset, settings } = this.#endpoint;
    const options = { baseURL: url, apiKey: key, fetch: await this.#importFetch() };
    if (preset.protocol === "openai") {
      const { createOpenAI } = await import("@ai-sdk/openai");
      return createOpenAI(options).responses(settings.model);
    }
    if (preset.protocol === "anthropic") {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return createAnthropic(options)(settings.model);
    }
    const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
    const abilities = { includeUsage: true, supportsStructuredOutputs: true };
    return createOpenAICompatible({ name: "compatible", ...options, ...abilities })(settings.model);
  }

  async #importFetch(): Promise<typeof fetch> {
    const { post } = await import("./post.js");
    return async (url, request) => {
      const response = await post(String(url), this.#edited(String(request?.body)), request);
      return this.watchesStreamEnd ? withFinishReason(response) : response;
    };
  }

  #edited(json: string): string {
    if (Object.keys(this.#added).length + this.refused.length === 0) return json;
    const body = { ...JSON.parse(json), ...this.#added };
    if (this.refused.includes("max_tokens")) body.max_completion_tokens = body.max_tokens;
    for (const field of this.refused) delete body[field];
    return JSON.stringify(body);
  }
}
