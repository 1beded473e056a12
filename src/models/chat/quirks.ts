import type { ChatSettings } from "../settings.js";
import type { Completion } from "./completion.js";

export type JsonMode = "schema" | "object" | "prompt";

/** What a model has shown of itself in this process, so that each surprise is paid for once. */
export class ModelQuirks {
  nativeTools: boolean;
  /** False for a server that answers a request for a stream with one JSON body. */
  streams = true;
  /** True for a model that refuses a request that is not for a stream, as some of Qwen's do. */
  onlyStreams = false;
  /** It thinks before it answers, whether or not it was asked to. */
  thinks: boolean;
  /** By purpose, because a server may take one schema and reject another. */
  readonly jsonModes = new Map<string, JsonMode>();
  /** Whether its content starts inside its thinking, with no opening tag. */
  #unopened: boolean | undefined;
  readonly #askedToThink: boolean;

  constructor({ nativeTools, thinking, provider }: ChatSettings) {
    this.nativeTools = nativeTools;
    this.#askedToThink = thinking;
    // OpenAI's models think a little even at low effort.
    this.thinks = thinking || provider === "openai";
  }

  /** Until its first answer nobody can know, so text flows only where it can be withdrawn. */
  shouldHoldBack(withdraws: boolean): boolean {
    return this.#unopened ?? (this.#askedToThink || !withdraws);
  }

  /** For an answer that ran out of tokens before any closing tag. */
  mayBeThinking(completion: Completion): boolean {
    return this.#unopened === true && !completion.thought;
  }

  /** Only a `telling` answer, whole and not forced into JSON, can show that the habit is absent. */
  observe(completion: Completion, telling: boolean): void {
    this.thinks ||= completion.thought;
    if (telling || completion.content.unopened) this.#unopened = completion.content.unopened;
  }
}
