import type { TraceStep, Turn } from "../conversations/index.js";
import type { Cli } from "./cli.js";

/** Prints one reply: its drafts as they grow, then whatever the committed turn adds or changes. */
export class ReplyPrinter {
  readonly #cli: Cli;
  readonly #speaker: string;
  #shown = "";

  constructor(cli: Cli, speaker: string) {
    this.#cli = cli;
    this.#speaker = speaker;
  }

  draft(text: string): void {
    if (!text.startsWith(this.#shown)) {
      this.#cli.print(" [withdrawn]");
      this.#shown = "";
    }
    const label = text && !this.#shown ? `${this.#speaker}: ` : "";
    this.#cli.print(label + text.slice(this.#shown.length), { end: "" });
    this.#shown = text;
  }

  finish({ reply, sources, handoff, notice, outcome }: Turn): void {
    if (outcome === "silent") {
      this.draft("");
      this.#cli.notice("(A person has this conversation, and will see your message.)");
      return;
    }
    const streamed = this.#shown !== "";
    if (notice && !streamed) this.#cli.print(`(${notice})`);
    this.draft(reply);
    this.#cli.print("");
    for (const { document } of sources) this.#cli.print(`  source: ${document}`);
    if (handoff) this.#cli.print(`  handed over: ${handoff.reason}`);
    if (notice && streamed) this.#cli.print(`(${notice})`);
  }
}

export function describeTrace(steps: TraceStep[]): string {
  const lines = steps.flatMap(({ stage, decision, evidence, ms, usage }) => {
    const tokens = usage ? `, ${usage.inputTokens} + ${usage.outputTokens} tokens` : "";
    return [
      `  ${stage.padEnd(11)}${decision}  [${ms} ms${tokens}]`,
      ...evidence.map((item) => `${" ".repeat(15)}${item}`),
    ];
  });
  return lines.join("\n");
}
