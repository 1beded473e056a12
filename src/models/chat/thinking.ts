const TAG = /<(\/?)think(?:ing)?>/;
const TAGS = ["<think>", "<thinking>", "</think>", "</thinking>"];

export interface AnswerSink {
  text(delta: string): void;
  /** Everything given so far was thinking. */
  reset(): void;
}

/**
 * Parts a model's thinking from its answer as the content arrives, however it is cut into chunks.
 * Some chat templates write the opening tag into the prompt, so that only `</think>` shows that
 * what came before it was thinking.
 */
export class ThinkingFilter {
  answer = "";
  thinking = "";
  /** A closing tag came with no opening one. */
  unopened = false;
  readonly #sink: AnswerSink | undefined;
  #holding: boolean;
  #inside = false;
  #pending = "";
  #sent = 0;

  /** With `hold`, nothing reaches the sink before a closing tag, `release` or `end`. */
  constructor(sink?: AnswerSink, hold = false) {
    this.#sink = sink;
    this.#holding = hold;
  }

  push(delta: string): void {
    let rest = this.#pending + delta;
    for (let tag = TAG.exec(rest); tag; tag = TAG.exec(rest)) {
      this.#take(rest.slice(0, tag.index));
      if (tag[1]) this.#close();
      else this.#inside = true;
      rest = rest.slice(tag.index + tag[0].length);
    }
    const last = rest.lastIndexOf("<");
    const tail = rest.slice(last);
    const cut = last >= 0 && TAGS.some((tag) => tag.startsWith(tail)) ? last : rest.length;
    this.#pending = rest.slice(cut);
    this.#take(rest.slice(0, cut));
    this.#send();
  }

  /** The server sends thinking in a field of its own, so the content is the answer. */
  release(): void {
    this.#holding = false;
  }

  end(): void {
    this.#take(this.#pending);
    this.#pending = "";
    this.release();
    this.#send();
    this.answer = this.answer.trimEnd();
  }

  #take(text: string): void {
    if (this.#inside) this.thinking += text;
    else this.answer += this.answer === "" ? text.trimStart() : text;
  }

  #close(): void {
    if (!this.#inside) {
      this.unopened = true;
      this.thinking += this.answer;
      this.answer = "";
      if (this.#sent > 0) this.#sink?.reset();
      this.#sent = 0;
    }
    this.#inside = false;
    this.release();
  }

  #send(): void {
    if (this.#holding || this.#sent === this.answer.length) return;
    const delta = this.answer.slice(this.#sent);
    this.#sent = this.answer.length;
    this.#sink?.text(delta);
  }
}
