import { sentences } from "../../text/index.js";

const MAY_END_SENTENCE = /[.!?。！？\n]/;

/**
 * Turns a model's stream into drafts of whole, checked sentences. The text is checked from its
 * start each time, so a banned phrase cannot pass by straddling two chunks or two sentences.
 */
export class DraftStream {
  readonly #approve: (text: string) => string | undefined;
  readonly #show: (text: string) => void;
  #written = "";
  #checkedUpTo = 0;
  #shown = false;
  #refused = false;

  /** `approve` returns the text as it may be shown, or nothing if it may not. */
  constructor(approve: (text: string) => string | undefined, show: (text: string) => void) {
    this.#approve = approve;
    this.#show = show;
  }

  push(delta: string): void {
    this.#written += delta;
    if (this.#refused || !MAY_END_SENTENCE.test(this.#written.slice(this.#checkedUpTo))) return;
    // The last sentence waits for the next to begin: "$19." may yet become "$19.50".
    const end = sentences(this.#written).at(-2)?.end ?? 0;
    if (end <= this.#checkedUpTo) return;
    this.#checkedUpTo = end;
    const approved = this.#approve(this.#written.slice(0, end));
    this.#refused = approved === undefined;
    if (!approved) return;
    this.#shown = true;
    this.#show(approved);
  }

  withdraw(): void {
    if (this.#shown) this.#show("");
    this.#written = "";
    this.#checkedUpTo = 0;
    this.#shown = false;
    this.#refused = false;
  }
}
