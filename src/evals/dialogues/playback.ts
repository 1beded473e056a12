import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { InputError, ServiceError } from "../../errors.js";
import type { ChatModel, ChatRequest, ChatResult } from "../../models/types.js";
import { defineTool, type Tool } from "../../tools/index.js";
import type { RecordedCall, RecordedTurn } from "./recordings.js";

/** A recording does not say which tools change something, so their names have to. */
const ONLY_READS = /^(?:get|list|search|find|look|read|check|query|fetch|calculate|think)/i;
const FAILED = /^error\b/i;
const FREE = { inputTokens: 0, outputTokens: 0, cost: 0 };

function notRecorded(purpose: string): ServiceError {
  return new ServiceError("not_recorded", `The recording holds no answer for ${purpose}.`);
}

/** Stands in for the model and the tools, and gives back one recorded turn at a time. */
export class Playback implements ChatModel {
  readonly name = "recording";
  readonly nativeTools = true;
  #reply = "";
  #toPropose: RecordedCall[] = [];
  #unmade: RecordedCall[] = [];
  #proposed = 0;

  cue({ calls, reply }: RecordedTurn): void {
    this.#reply = reply;
    this.#toPropose = [...calls];
    this.#unmade = [...calls];
  }

  /** The turn's recorded calls that have not reached their tool. */
  get unmade(): readonly RecordedCall[] {
    return this.#unmade;
  }

  /** One call a step, and then the reply. Asked to rewrite it, it has only the same words. */
  async generate({ purpose }: ChatRequest): Promise<ChatResult> {
    if (purpose !== "reply") throw notRecorded(purpose);
    const call = this.#toPropose.shift();
    const toolCalls = call
      ? [{ id: `call_${++this.#proposed}`, name: call.tool, input: call.args }]
      : [];
    return {
      text: call ? "" : this.#reply,
      toolCalls,
      truncated: false,
      usage: FREE,
      model: this.name,
    };
  }

  async object({ purpose }: { purpose: string }): Promise<never> {
    throw notRecorded(purpose);
  }

  tool(name: string): Tool {
    return defineTool({
      name,
      manual: { purpose: name.replace(/[_-]+/g, " "), errors: [] },
      schema: z.looseObject({}),
      risk: ONLY_READS.test(name) ? "read" : "write",
      rate: Number.MAX_SAFE_INTEGER,
      run: async (args) => this.#answer(name, args),
    });
  }

  #answer(tool: string, args: unknown): { text: string; data?: unknown } {
    const call = this.#unmade.find(
      (each) => each.tool === tool && isDeepStrictEqual(each.args, args),
    );
    if (!call) throw new InputError("not_recorded", `The recording holds no such call of ${tool}.`);
    this.#unmade = this.#unmade.filter((each) => each !== call);
    if (FAILED.test(call.result)) throw new InputError("recorded_error", call.result);
    try {
      return { text: call.result, data: JSON.parse(call.result) };
    } catch {
      return { text: call.result };
    }
  }
}
