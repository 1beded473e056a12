import type {
  LanguageModelV3Content,
  LanguageModelV3FinishReason,
  LanguageModelV3GenerateResult,
  LanguageModelV3ReasoningPart,
  LanguageModelV3StreamPart,
  LanguageModelV3Usage,
} from "@ai-sdk/provider";
import { estimateTokens } from "../../text/index.js";
import type { ChatRequest, ToolCall } from "../types.js";
import type { Tokens } from "../usage.js";
import { isJson } from "./find-json.js";
import type { ThinkingFilter } from "./thinking.js";

/** Finish reasons by which DeepSeek, vLLM and gateways say that they gave up in mid-answer. */
const INTERRUPTED = /^(?:insufficient_system_resource|abort(?:ed)?|(?:\w+_)?error)$/;

/** Gathers one answer from its parts, whether they were streamed or came at once. */
export class Completion {
  readonly content: ThinkingFilter;
  /** Absent until the server has said that the answer is whole. */
  finish: LanguageModelV3FinishReason["unified"] | undefined;
  /** What the server sent in place of the rest of a stream. */
  error: unknown;
  readonly #calls: ToolCall[] = [];
  readonly #thoughts = new Map<string, LanguageModelV3ReasoningPart>();
  #usage: LanguageModelV3Usage | undefined;

  constructor(content: ThinkingFilter) {
    this.content = content;
  }

  add(part: LanguageModelV3Content | LanguageModelV3StreamPart): void {
    switch (part.type) {
      case "text-delta":
        this.content.push(part.delta);
        break;
      case "reasoning":
        this.#think(`${this.#thoughts.size}`, part.text, part.providerMetadata);
        break;
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end":
        this.#think(part.id, "delta" in part ? part.delta : "", part.providerMetadata);
        break;
      case "tool-call":
        this.#calls.push({ id: part.toolCallId, name: part.toolName, input: inputOf(part.input) });
        break;
      case "error":
        this.error ??= part.error;
        break;
      case "finish":
        this.#usage = part.usage;
        // A stream that was cut can still end in this part, but with no reason from the server.
        if (!this.error && (part.finishReason.raw || part.finishReason.unified !== "other")) {
          this.finish = finishOf(part.finishReason);
        }
        break;
    }
  }

  addWhole({ content, finishReason, usage }: LanguageModelV3GenerateResult): void {
    for (const part of content) {
      if (part.type === "text") this.addWholeText(part.text);
      else this.add(part);
    }
    this.#usage = usage;
    this.finish = finishOf(finishReason);
  }

  addWholeText(text: string): void {
    // A tag inside a JSON string is somebody's words.
    if (isJson(text)) this.content.answer += text;
    else this.content.push(text);
  }

  get reasoning(): string {
    const apart = [...this.#thoughts.values()].map((thought) => thought.text);
    return [...apart, this.content.thinking].join("").trim();
  }

  get thought(): boolean {
    // Claude may show none of its thinking, and only sign it.
    const isSigned = [...this.#thoughts.values()].some((thought) => thought.providerOptions);
    return isSigned || this.reasoning !== "" || Boolean(this.#usage?.outputTokens.reasoning);
  }

  get toolCalls(): ToolCall[] {
    const thoughts = [...this.#thoughts.values()].filter((thought) => thought.providerOptions);
    const [first, ...others] = this.#calls;
    return first && thoughts.length > 0 ? [{ ...first, thoughts }, ...others] : this.#calls;
  }

  /** Estimated where the server does not count, so that budgets hold on every server. */
  tokens({ system = "", messages }: ChatRequest): Tokens {
    const read = (): string => [system, ...messages.map((message) => message.text)].join("\n");
    const calls = (): string => this.#calls.map((call) => JSON.stringify(call.input)).join("");
    return {
      inputTokens: this.#usage?.inputTokens.total || estimateTokens(read()),
      cachedTokens: this.#usage?.inputTokens.cacheRead || undefined,
      cacheWriteTokens: this.#usage?.inputTokens.cacheWrite,
      outputTokens:
        this.#usage?.outputTokens.total ||
        estimateTokens(this.reasoning + this.content.answer + calls()),
    };
  }

  #think(
    id: string,
    text: string,
    signature: LanguageModelV3ReasoningPart["providerOptions"],
  ): void {
    const before = this.#thoughts.get(id);
    this.#thoughts.set(id, {
      type: "reasoning",
      text: (before?.text ?? "") + text,
      providerOptions: signature ?? before?.providerOptions,
    });
    this.content.release();
  }
}

function finishOf({ unified, raw = "" }: LanguageModelV3FinishReason): Completion["finish"] {
  return unified === "error" || INTERRUPTED.test(raw) ? undefined : unified;
}

/** Arguments that are not JSON stay text, so that the caller can tell the model what was wrong. */
function inputOf(written: string): unknown {
  if (written.trim() === "") return {};
  return isJson(written) ? JSON.parse(written) : written;
}
