import type { LanguageModelV3CallOptions } from "@ai-sdk/provider";
import type { Attempt, Connection } from "../connection.js";
import { type FailureKind, failedAs, ModelError } from "../failures.js";
import type { ChatSettings } from "../settings.js";
import type { ChatRequest, ChatResult } from "../types.js";
import { type Price, priced } from "../usage.js";
import type { AnswerStream } from "./answer-stream.js";
import { anthropicCachePrices, withCacheMarks } from "./claude-cache.js";
import { hasSignedThinking, STALE_THINKING, withoutThinking } from "./claude-thinking.js";
import { Completion } from "./completion.js";
import { promptOf } from "./prompt.js";
import { ProviderModel } from "./provider.js";
import { ModelQuirks } from "./quirks.js";
import { guarded, readStream } from "./read-stream.js";
import { ThinkingFilter } from "./thinking.js";

export const USUAL_OUTPUT_TOKENS = 2048;
/** Servers count thinking against the limit that was meant for the answer. */
const THINKING_TOKENS = 4096;
const SLOW_TOKENS_A_SECOND = 25;
const HURRIED_SECONDS = { streamed: 15, whole: 25 };
const MOST_CHANGES = 4;
const NO_TOOLS = /not support tools|tools param requires|tool choice requires/i;
const ONLY_STREAMS = /only supports? stream|false for non-streaming|not support http call/i;

export type Answer = Omit<ChatResult, "usage">;

export interface ClientRequest extends ChatRequest {
  format?: LanguageModelV3CallOptions["responseFormat"];
  answerStream?: AnswerStream;
}

/** One chat model at one address. */
export class ChatClient {
  readonly settings: ChatSettings;
  readonly connection: Connection;
  readonly quirks: ModelQuirks;
  readonly #provider: ProviderModel;
  readonly #patienceSeconds: number;

  constructor(settings: ChatSettings, connection: Connection, patienceSeconds: number) {
    this.settings = settings;
    this.connection = connection;
    this.quirks = new ModelQuirks(settings);
    this.#provider = new ProviderModel(connection.endpoint, settings.thinking);
    this.#patienceSeconds = patienceSeconds;
  }

  async complete(request: ClientRequest): Promise<Answer> {
    const { refused } = this.#provider;
    try {
      return await this.#adapting(request);
    } catch (error) {
      // Leaving fields out did not help, so they were not what the server minded.
      if (failedAs(error, "rejected")) this.#provider.refused = refused;
      throw error;
    }
  }

  /** A failure that taught us something about the server is followed by a request that suits it. */
  async #adapting(request: ClientRequest, changesLeft = MOST_CHANGES): Promise<Answer> {
    const mayRetry = (): boolean => request.answerStream?.mayRestart ?? true;
    const limits = { seconds: this.#seconds(request), patienceSeconds: this.#patienceSeconds };
    const before = this.#learnt();
    try {
      const options = { ...request, ...limits, mayRetry };
      return await this.connection.call(options, (attempt) => this.#attempt(request, attempt));
    } catch (error) {
      if (!failedAs(error, "rejected", "out_of_tokens")) throw error;
      const isStale = STALE_THINKING.test(error.said) && request.messages.some(hasSignedThinking);
      if (error.kind === "rejected" && !isStale) this.#learnFrom(error, request);
      if (!(isStale || before !== this.#learnt()) || !mayRetry() || changesLeft === 0) throw error;
      const messages = isStale ? request.messages.map(withoutThinking) : request.messages;
      return this.#adapting({ ...request, messages }, changesLeft - 1);
    }
  }

  /** All that shapes a request and can change. */
  #learnt(): string {
    const { refused, needsReasoning } = this.#provider;
    return JSON.stringify([refused, needsReasoning, this.quirks.thinks, this.quirks.onlyStreams]);
  }

  #learnFrom({ said }: ModelError, { format }: ClientRequest): void {
    // Qwen has no JSON mode while it thinks. The mode is what gives way, in `askForObject`.
    if (format && /json mode/i.test(said)) return;
    if (ONLY_STREAMS.test(said)) this.quirks.onlyStreams = true;
    else if (NO_TOOLS.test(said)) this.quirks.nativeTools = false;
    else this.#provider.learnFrom(said);
  }

  #outputTokens(request: ChatRequest): number {
    const { maxOutputTokens: most } = this.settings;
    const answer = request.maxOutputTokens ?? most ?? USUAL_OUTPUT_TOKENS;
    return Math.min(answer + (this.quirks.thinks ? THINKING_TOKENS : 0), most ?? Infinity);
  }

  /** An answer that is not streamed shows no sign of life until all of it is written. */
  #seconds(request: ClientRequest): number {
    const slow = this.connection.endpoint.preset.selfHosted || this.settings.thinking;
    const streamed = request.answerStream && this.quirks.streams;
    if (request.hurried && !slow) return HURRIED_SECONDS[streamed ? "streamed" : "whole"];
    const writing = streamed ? 0 : (request.maxOutputTokens ?? USUAL_OUTPUT_TOKENS);
    return (slow ? 120 : 30) + writing / SLOW_TOKENS_A_SECOND;
  }

  async #attempt(request: ClientRequest, attempt: Attempt): Promise<Answer> {
    const { answerStream } = request;
    const hold = answerStream && this.quirks.shouldHoldBack(answerStream.withdraws);
    const completion = new Completion(
      new ThinkingFilter(answerStream && guarded(answerStream, attempt), hold),
    );
    const hadRoom = this.quirks.thinks;
    try {
      if (answerStream || this.quirks.onlyStreams) await this.#stream(request, attempt, completion);
      else await this.#fetchWhole(request, attempt, completion);
      this.#judge(completion, request, hadRoom);
      attempt.signal.throwIfAborted();
    } catch (error) {
      // A caller who cancelled has moved on, and may already be showing other text.
      if (!request.signal?.aborted) answerStream?.reset();
      throw error;
    }
    const { content, toolCalls, reasoning, finish } = completion;
    return {
      text: content.answer,
      toolCalls,
      reasoning: reasoning || undefined,
      truncated: finish === "length",
      model: this.settings.model,
    };
  }

  async #fetchWhole(
    request: ClientRequest,
    attempt: Attempt,
    completion: Completion,
  ): Promise<void> {
    const model = await this.#provider.load();
    completion.addWhole(await model.doGenerate(this.#options(request, attempt)));
    attempt.spend(priced(completion.tokens(request), this.#price()));
  }

  async #stream(request: ClientRequest, attempt: Attempt, completion: Completion): Promise<void> {
    if (!this.quirks.streams) return this.#fetchWhole(request, attempt, completion);
    const model = await this.#provider.load();
    const { stream, response } = await model.doStream(this.#options(request, attempt));
    if (/application\/json|text\/html/.test(response?.headers?.["content-type"] ?? "")) {
      await stream.cancel();
      await this.#fetchWhole(request, attempt, completion);
      this.quirks.streams = !completion.content.answer;
      return;
    }
    await readStream(stream, attempt, completion, request.answerStream !== undefined);
    if (!completion.finish) this.#provider.watchesStreamEnd = true;
    attempt.spend(priced(completion.tokens(request), this.#price()));
  }

  #price(): Price {
    const { price } = this.settings;
    const isAnthropic = this.connection.endpoint.preset.protocol === "anthropic";
    return isAnthropic ? { ...anthropicCachePrices(price.input), ...price } : price;
  }

  #options(request: ClientRequest, attempt: Attempt): LanguageModelV3CallOptions {
    const { preset, ownModel } = this.connection.endpoint;
    const prompt = promptOf(request, this.settings.vision);
    return {
      prompt:
        request.cacheable && preset.protocol === "anthropic" ? withCacheMarks(prompt) : prompt,
      tools: request.tools?.map(({ name, description, parameters }) => ({
        type: "function",
        name,
        description,
        inputSchema: parameters,
        // OpenAI's default is strict, which makes a model fill optional arguments with "" or 0.
        ...((preset.protocol === "openai" || ownModel) && { strict: false }),
      })),
      responseFormat: request.format,
      temperature: this.settings.temperature,
      topP: this.settings.topP,
      ...this.#provider.optionsFor(this.#outputTokens(request)),
      abortSignal: attempt.signal,
    };
  }

  /** Throws unless the completion is an answer, and lets out what was held back of it. */
  #judge(completion: Completion, request: ClientRequest, hadRoom: boolean): void {
    const { finish, content, error } = completion;
    const fail = (kind: FailureKind): ModelError =>
      new ModelError(kind, this.connection.endpoint, { said: JSON.stringify(error) });
    if (!finish) throw fail(content.answer || completion.thought ? "cut_short" : "empty");
    if (finish === "content-filter") throw fail("declined");

    const ranOut = finish === "length";
    const stillThinking = ranOut && !request.format && this.quirks.mayBeThinking(completion);
    this.quirks.observe(completion, !request.format && !ranOut);
    const crowdedOut =
      ranOut && completion.thought && !hadRoom && request.answerStream?.mayRestart !== false;
    // A call that was cut off may parse, and lack the argument that would have limited it.
    const cutInCall = ranOut && completion.toolCalls.length > 0;
    if (stillThinking || crowdedOut || cutInCall) throw fail("out_of_tokens");

    content.end();
    if (content.answer || completion.toolCalls.length > 0) return;
    throw fail(ranOut ? "out_of_tokens" : "empty");
  }
}
