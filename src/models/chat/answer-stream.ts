import type { ChatRequest } from "../types.js";
import type { AnswerSink } from "./thinking.js";

/** The caller's end of a stream, kept across retries and the fallback. */
export class AnswerStream implements AnswerSink {
  readonly #request: ChatRequest;
  #sent = false;

  constructor(request: ChatRequest) {
    this.#request = request;
  }

  get withdraws(): boolean {
    return this.#request.onReset !== undefined;
  }

  get mayRestart(): boolean {
    return !this.#sent || this.withdraws;
  }

  text(delta: string): void {
    this.#sent = true;
    this.#request.onText?.(delta);
  }

  reset(): void {
    if (!this.#sent || !this.withdraws) return;
    this.#sent = false;
    this.#request.onReset?.();
  }
}
