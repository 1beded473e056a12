import { RapportError } from "../../errors.js";
import { type Budget, createBudget, type Meter } from "../../models/index.js";
import type { ChatMessage, ChatModel } from "../../models/types.js";
import { sentences } from "../../text/index.js";
import { dialectOf, type ModelMove } from "../../tools/index.js";
import { draftOf, findingsIn } from "../checks/index.js";
import type { Offer, Result } from "../moves/move.js";
import type { Scene } from "../scene.js";
import { DraftStream } from "./drafts.js";
import { REWRITE, type View } from "./view.js";

const MAX_OUTPUT_TOKENS = 1000;
/** After so long with nothing to show, a watching customer is told that work is going on. */
const SIGN_AFTER_MS = 4000;
/** So many like steps running are a loop. */
const REPEATS_THAT_LOOP = 3;

/** One turn's exchange with the chat model, within the agent's limits on steps, tokens and time. */
export class ModelTalk {
  readonly #scene: Scene;
  readonly #model: ChatModel;
  readonly #system: string;
  readonly #messages: ChatMessage[];
  readonly #budget: Budget;
  readonly #drafts: DraftStream | undefined;
  readonly #startedAt = performance.now();
  /** The calls of each step so far. */
  readonly #steps: string[] = [];

  constructor(scene: Scene, model: ChatModel, { system, messages }: View) {
    const { tokens, seconds } = scene.agent.tools;
    this.#scene = scene;
    this.#model = model;
    this.#system = system;
    this.#messages = messages.map((message) => ({ ...message }));
    this.#budget = createBudget({ tokens, ms: seconds * 1000 }, scene.services);
    this.#drafts = scene.onDraft && new DraftStream((text) => this.#approve(text), scene.onDraft);
  }

  /** Nothing if the model is down, a limit is reached, or it will not stop calling tools. */
  async next(offers: Offer[], isRewrite: boolean): Promise<ModelMove | undefined> {
    const { trace, signal, services, conversation, phrases } = this.#scene;
    const mustAnswer = this.#steps.length + 1 >= this.#scene.agent.tools.steps || this.#isLooping();
    const untilSign = Math.max(0, this.#startedAt + SIGN_AFTER_MS - performance.now());
    const sign =
      this.#drafts && setTimeout(() => this.#drafts?.wait(phrases.say("working")), untilSign);
    try {
      const said = await trace.stage(
        isRewrite ? "rewrite" : "compose",
        (meter) => this.#ask(offers, mustAnswer, meter),
        ({ calls }) => ({
          decision: [this.#model.name, ...calls.map(({ name }) => name)].join(", "),
          decided: { code: "model", model: this.#model.name },
        }),
      );
      if (said.calls.length > 0) this.withdrawDraft();
      await this.#drafts?.settled();
      return mustAnswer && said.calls.length > 0 ? undefined : inWholeSentences(said);
    } catch (error) {
      if (signal.aborted || !(error instanceof RapportError)) throw error;
      this.withdrawDraft();
      services.runtime.log.warn({ conversation, code: error.code }, "chat model failed");
      trace.note("compose", {
        decision: "the model failed",
        decided: { code: "model_failed", error: error.code },
        evidence: [error.message],
      });
      return this.#dropPictures() ? await this.next(offers, isRewrite) : undefined;
    } finally {
      clearTimeout(sign);
    }
  }

  tell(said: ModelMove, results: Result[]): void {
    const { mask, services } = this.#scene;
    const told = results.map(({ ok, text }) => ({ ok, text: mask().hideInOurs(text) }));
    this.#steps.push(JSON.stringify(said.calls.map(({ name, input }) => [name, input])));
    this.#messages.push(...dialectOf(this.#model, services.prompt).retell(said, told));
  }

  refuse({ text }: ModelMove, reasons: string): void {
    const { mask, services } = this.#scene;
    const problems = mask().hideRepeats(reasons);
    this.#messages.push(
      { role: "assistant", text },
      { role: "user", text: services.prompt(REWRITE, { problems }) },
    );
  }

  withdrawDraft(): void {
    this.#drafts?.withdraw();
  }

  /** A provider that refuses a picture may still answer the words. False if there are not both. */
  #dropPictures(): boolean {
    const { progress, text } = this.#scene;
    if (!progress.showsPhotos) return false;
    progress.showsPhotos = false;
    for (const message of this.#messages) if (message.role === "user") delete message.pictures;
    return text !== "";
  }

  #isLooping(): boolean {
    return this.#steps.filter((step) => step === this.#steps.at(-1)).length >= REPEATS_THAT_LOOP;
  }

  async #ask(offers: Offer[], mustAnswer: boolean, meter: Meter): Promise<ModelMove> {
    const model = this.#model;
    const request = this.#request(meter);
    if (offers.length === 0) {
      const { text, truncated } = await model.generate({ ...request, system: this.#system });
      return { text, truncated, calls: [] };
    }
    const tools = offers.map(({ name, description, parameters }) => ({
      name,
      parameters,
      manual: { purpose: description, errors: [] },
    }));
    const expects = mustAnswer ? "answer" : "either";
    const ask = () =>
      dialectOf(model, this.#scene.services.prompt).ask({
        ...request,
        instructions: this.#system,
        tools,
        expects,
      });
    const { nativeTools } = model;
    // A server shows that it takes no tools only by refusing them.
    return ask().catch((error) =>
      model.nativeTools === nativeTools ? Promise.reject(error) : ask(),
    );
  }

  #request(meter: Meter) {
    const budget = this.#budget;
    const drafts = this.#drafts;
    return {
      purpose: "reply",
      messages: this.#messages,
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      hurried: true,
      cacheable: true,
      customerId: this.#scene.customer?.id,
      signal: AbortSignal.any([this.#scene.signal, budget.signal]),
      meter: {
        check: budget.check,
        spend(usage) {
          budget.spend(usage);
          meter.spend(usage);
        },
      } satisfies Meter,
      ...(drafts && {
        onText: (delta: string) => drafts.push(delta),
        onReset: () => drafts.withdraw(),
      }),
    };
  }

  async #approve(written: string): Promise<string | undefined> {
    if (written.includes("NO_ANSWER")) return undefined;
    const draft = draftOf(this.#scene, written, { partial: true });
    return (await findingsIn(this.#scene, draft)).length === 0 ? draft.text : undefined;
  }
}

/** A reply that hit the limit ends at its last whole sentence. */
function inWholeSentences(said: ModelMove): ModelMove {
  if (!said.truncated) return said;
  return { ...said, text: said.text.slice(0, sentences(said.text).at(-2)?.end ?? 0) };
}
