import type { LanguageModelV3 } from "@ai-sdk/provider";
import type { Endpoint } from "../endpoint.js";
import { claudeThinking, type ProviderOptions } from "./claude-thinking.js";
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
  /** Fields that are no longer sent. It is replaced, never changed. */
  refused: readonly string[] = [];
  /** Set once a stream has ended with no finish reason. Until then, streams are spared the cost. */
  watchesStreamEnd = false;
  /** With tools, DeepSeek wants `reasoning_content` on every turn of its own, even if empty. */
  needsReasoning: boolean;
  readonly #thinking: boolean;
  readonly #endpoint: Endpoint;
  readonly #added: Record<string, unknown>;
  #loaded: Promise<LanguageModelV3> | undefined;

  constructor(endpoint: Endpoint, thinking: boolean) {
    this.#endpoint = endpoint;
    this.#added = { ...endpoint.preset.thinking?.(thinking), ...endpoint.settings.extraBody };
    this.#thinking = thinking;
    this.needsReasoning = thinking && endpoint.settings.provider === "deepseek";
  }

  /** What the AI SDK is told of thinking and of the limit, which counts thinking too. */
  optionsFor(maxOutputTokens: number): ProviderOptions {
    const { preset, settings } = this.#endpoint;
    if (preset.protocol === "anthropic") {
      return claudeThinking(settings.model, this.#thinking, maxOutputTokens);
    }
    // Strict schemas cannot have optional fields, and every answer is validated here anyway.
    const loose = { strictJsonSchema: false };
    const openai = { ...loose, store: false, ...(!this.#thinking && { reasoningEffort: "low" }) };
    return { maxOutputTokens, providerOptions: { openai, compatible: loose } };
  }

  load(): Promise<LanguageModelV3> {
    this.#loaded ??= this.#import();
    return this.#loaded;
  }

  /** Reads a server's complaint for the names of fields that it does not take. */
  learnFrom(complaint: string): void {
    if (/missing .?reasoning_content|reasoning_content.*(?:passed back|missing)/i.test(complaint)) {
      this.needsReasoning = true;
      return;
    }
    const { extraBody } = this.#endpoint.settings;
    const words = new Set(complaint.match(/\w+/g));
    const named = OPTIONAL_FIELDS.filter((field) => words.has(field) && !(field in extraBody));
    if (words.has("max_completion_tokens")) named.push("max_tokens");
    const news = named.filter((field) => !this.refused.includes(field));
    if (news.length > 0) this.refused = [...this.refused, ...news];
  }

  async #import(): Promise<LanguageModelV3> {
    const { url, key, preset, settings, ownModel } = this.#endpoint;
    if (ownModel) return ownModel;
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
    const { OllamaRoute } = await import("./ollama.js");
    const ollama = this.#endpoint.settings.provider === "ollama" && new OllamaRoute();
    return async (url, request) => {
      const send = (to: string, json: string) => post(to, json, request);
      const json = this.#edited(String(request?.body));
      const response = await (ollama
        ? ollama.complete(this.#endpoint.url, json, send)
        : send(String(url), json));
      return this.watchesStreamEnd ? withFinishReason(response) : response;
    };
  }

  #edited(json: string): string {
    const changes = Object.keys(this.#added).length + this.refused.length;
    if (changes === 0 && !this.needsReasoning) return json;
    const body = { ...JSON.parse(json), ...this.#added };
    if (this.refused.includes("max_tokens")) body.max_completion_tokens = body.max_tokens;
    for (const field of this.refused) delete body[field];
    for (const message of this.needsReasoning && body.tools ? (body.messages ?? []) : []) {
      if (message.role === "assistant") message.reasoning_content ??= "";
    }
    return JSON.stringify(body);
  }
}
