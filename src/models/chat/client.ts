import type { LanguageModelV3CallOptions, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import type { Attempt, Connection } from "../connection.js";
import { type FailureKind, failedAs, ModelError } from "../failures.js";
import type { ChatSettings } from "../settings.js";
import type { ChatRequest, ChatResult } from "../types.js";
import { priced } from "../usage.js";
import { Completion } from "./completion.js";
import { Habits } from "./habits.js";
import type { Outlet } from "./outlet.js";
import { promptOf } from "./prompt.js";
import { ProviderModel } from "./provider.js";
import { type AnswerSink, ThinkingFilter } from "./thinking.js";

export const USUAL_OUTPUT_TOKENS = 2048;
/** Servers count thinking against the limit that was meant for the answer. */
const THINKING_TOKENS = 4096;
const SLOW_TOKENS_A_SECOND = 25;
const MOST_CHANGES = 4;

export type Answer = Omit<ChatResult, "usage">;

export interface ClientRequest extends ChatRequest {
  format?: LanguageModelV3CallOptions["responseFormat"];
  outlet?: Outlet;
}

/** One chat model at one address. */
export class ChatClient {
  readonly settings: ChatSettings;
  readonly connection: Connection;
  readonly habits: Habits;
  readonly #provider: ProviderModel;
  readonly #patienceSeconds: number;

  constructor(settings: ChatSettings, connection: Connection, patienceSeconds: number) {
    this.settings = settings;
    this.connection = connection;
    this.habits = new Habits(settings);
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
    const mayRetry = (): boolean => request.outlet?.mayRestart ?? true;
    const limits = { seconds: this.#seconds(request), patienceSeconds: this.#patienceSeconds };
    const { refused } = this.#provider;
    const { thinks } = this.habits;
    try {
      const options = { ...request, ...limits, mayRetry };
      return await this.connection.call(options, (attempt) => this.#attempt(request, attempt));
    } catch (error) {
      if (failedAs(error, "rejected")) this.#learnFrom(error);
      const otherFields = failedAs(error, "rejected") && refused !== this.#provider.refused;
      const moreRoom = failedAs(error, "out_of_tokens") && thinks !== this.habits.thinks;
      if (!(otherFields || moreRoom) || !mayRetry() || changesLeft === 0) throw error;
      return this.#adapting(request, changesLeft - 1);
    }
  }

  #learnFrom({ said }: ModelError): void {
    this.#provider.learnFrom(said);
    if (/not support tools|tools param requires|tool choice requires/i.test(said)) {
      this.habits.nativeTools = false;
    }
  }

  #outputTokens(request: ChatRequest): number {
    const { maxOutputTokens: most } = this.settings;
    const answer = request.maxOutputTokens ?? most ?? USUAL_OUTPUT_TOKENS;
    return Math.min(answer + (this.habits.thinks ? THINKING_TOKENS : 0), most ?? Infinity);
  }

  /** An answer that is not streamed shows no sign of life until all of it is written. */
  #seconds(request: ClientRequest): number {
    const slow = this.connection.endpoint.preset.selfHosted || this.settings.thinking;
    const writing =
      request.outlet && this.habits.streams ? 0 : (request.maxOutputTokens ?? USUAL_OUTPUT_TOKENS);
    return (slow ? 120 : 30) + writing / SLOW_TOKENS_A_SECOND;
  }

  async #attempt(request: ClientRequest, attempt: Attempt): Promise<Answer> {
    const { outlet } = request;
    const hold = outlet && this.habits.shouldHoldBack(outlet.withdraws);
    const completion = new Completion(new ThinkingFilter(outlet && guarded(outlet, attempt), hold));
    const hadRoom = this.habits.thinks;
    try {
      if (outlet) await this.#stream(request, attempt, completion);
      else await this.#fetchWhole(request, attempt, completion);
      this.#judge(completion, request, hadRoom);
      attempt.signal.throwIfAborted();
    } catch (error) {
      // A caller who cancelled has moved on, and may already be showing other text.
      if (!request.signal?.aborted) outlet?.reset();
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
    attempt.spend(priced(completion.tokens(request), this.settings.price));
  }

  async #stream(request: ClientRequest, attempt: Attempt, completion: Completion): Promise<void> {
    if (!this.habits.streams) return this.#fetchWhole(request, attempt, completion);
    const model = await this.#provider.load();
    const { stream, response } = await model.doStream(this.#options(request, attempt));
    if (/application\/json|text\/html/.test(response?.headers?.["content-type"] ?? "")) {
      await stream.cancel();
      await this.#fetchWhole(request, attempt, completion);
      this.habits.streams = !completion.content.answer;
      return;
    }
    await read(stream, attempt, completion);
    if (!completion.finish) this.#provider.watchesStreamEnd = true;
    attempt.spend(priced(completion.tokens(request), this.settings.price));
  }

  #options(request: ClientRequest, attempt: Attempt): LanguageModelV3CallOptions {
    return {
      prompt: promptOf(request),
      tools: request.tools?.map(({ name, description, parameters }) => ({
        type: "function",
        name,
        description,
        inputSchema: parameters,
      })),
      responseFormat: request.format,
      maxOutputTokens: this.#outputTokens(request),
      temperature: this.settings.temperature,
      topP: this.settings.topP,
      providerOptions: this.#provider.options,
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
    const stillThinking = ranOut && !request.format && this.habits.mayBeThinking(completion);
    this.habits.observe(completion, !request.format && !ranOut);
    const crowdedOut =
      ranOut && completion.thought && !hadRoom && request.outlet?.mayRestart !== false;
    if (stillThinking || crowdedOut) throw fail("out_of_tokens");

    content.end();
    if (content.answer || completion.toolCalls.length > 0) return;
    throw fail(ranOut ? "out_of_tokens" : "empty");
  }
}

async function read(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  attempt: Attempt,
  completion: Completion,
): Promise<void> {
  try {
    for await (const part of stream) {
      attempt.progress();
      completion.add(part);
    }
  } catch (error) {
    completion.add({ type: "error", error: String(error) });
  }
}

/** What the caller's own callback throws ends the call, and is not blamed on the model. */
function guarded(sink: AnswerSink, attempt: Attempt): AnswerSink {
  const guard = (deliver: () => void): void => {
    try {
      if (!attempt.signal.aborted) deliver();
    } catch (error) {
      attempt.abort(error);
    }
  };
  return { text: (delta) => guard(() => sink.text(delta)), reset: () => guard(() => sink.reset()) };
}
