import { sentences } from "../../text/index.js";

const MAY_END_SENTENCE = /[.!?。！？\n]/;

/** Gives the text as it may be shown, or nothing if it may not. */
type Approve = (text: string) => Promise<string | undefined>;

/**
 * Turns a model's stream into drafts of whole, checked sentences. The text is checked from its
 * start each time, so a banned phrase cannot pass by straddling two chunks or two sentences.
 */
export class DraftStream {
  readonly #approve: Approve;
  readonly #show: (text: string) => void;
  /** Replaced on withdrawal, so that a check still under way shows nothing. */
  #stream = { written: "", checkedUpTo: 0, refused: false };
  #checking: Promise<void> = Promise.resolve();
  #shown = false;

  constructor(approve: Approve, show: (text: string) => void) {
    this.#approve = approve;
    this.#show = show;
  }

  push(delta: string): void {
    const stream = this.#stream;
    stream.written += delta;
    if (stream.refused || !MAY_END_SENTENCE.test(stream.written.slice(stream.checkedUpTo))) return;
    // The last sentence waits for the next to begin: "$19." may yet become "$19.50".
    const end = sentences(stream.written).at(-2)?.end ?? 0;
    if (end <= stream.checkedUpTo) return;
    stream.checkedUpTo = end;
    this.#checking = this.#checking.then(async () => {
      if (stream.refused || stream !== this.#stream) return;
      // If a check breaks, it breaks again on the whole reply, where that is reported.
      const approved = await this.#approve(stream.written.slice(0, end)).catch(() => undefined);
      stream.refused = approved === undefined;
      if (approved && stream === this.#stream) this.#display(approved);
    });
  }

  /** Resolves when all that has been pushed is shown or refused. */
  settled(): Promise<void> {
    return this.#checking;
  }

  /** Shows a sign of life, unless some of the reply is already there. */
  wait(sign: string): void {
    if (!this.#shown) this.#display(sign);
  }

  withdraw(): void {
    if (this.#shown) this.#display("");
    this.#stream = { written: "", checkedUpTo: 0, refused: false };
  }

  #display(text: string): void {
    this.#shown = text !== "";
    this.#show(text);
  }
}
