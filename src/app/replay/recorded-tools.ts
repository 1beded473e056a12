import { isDeepStrictEqual } from "node:util";
import type { RecordedCall, RecordedStep } from "../../conversations/index.js";
import { NotPerformedError } from "../../runs/index.js";
import type { ToolOutput } from "../../tools/index.js";
import { PRETENDED, type Stage, type StandIn } from "../stage/index.js";

/** These say what staff or the customer did about a call, and nothing of its tool. */
const NEVER_REACHED_TOOL = ["refused", "withdrawn"];

export function isCall(recorded: RecordedCall, tool: string, args: unknown): boolean {
  // Through JSON, as the recording went.
  return (
    recorded.tool === tool && isDeepStrictEqual(recorded.args, JSON.parse(JSON.stringify(args)))
  );
}

/** Answers the tools of one conversation's replay, alike for both sides and both runs. */
export class RecordedTools {
  readonly unrecorded = new Set<string>();
  readonly #steps: RecordedStep[];
  readonly #readNow = new Map<string, Promise<ToolOutput>>();

  constructor(steps: RecordedStep[]) {
    this.#steps = steps;
  }

  /** For the step at `index`. `stage.calls` must hold that step's calls alone. */
  standInAt(index: number, stage: Stage): StandIn {
    return (tool, args, context) => {
      // How the documents are searched is among the settings that are compared.
      if (tool.name === "search_documents") return undefined;
      const hasWritten = stage.calls.some(({ writes }) => writes);
      const recorded = this.#nearest(index, hasWritten, (call) => isCall(call, tool.name, args));
      if (recorded?.error) throw new NotPerformedError(recorded.error, recorded.text);
      if (recorded) return { text: recorded.text, data: recorded.data };

      this.unrecorded.add(tool.name);
      if (tool.risk !== "read") return PRETENDED;
      const key = JSON.stringify([tool.name, args]);
      const reading = this.#readNow.get(key) ?? tool.run(args, context);
      this.#readNow.set(key, reading);
      return reading;
    };
  }

  /** An order reads otherwise once it is refunded, so the answer nearest in time is taken. */
  #nearest(index: number, hasWritten: boolean, fits: (call: RecordedCall) => boolean) {
    const among = (from: number, to?: number): RecordedCall[] =>
      this.#steps
        .slice(from, to)
        .flatMap(({ calls }) => calls)
        .filter((call) => fits(call) && !NEVER_REACHED_TOOL.includes(call.error ?? ""));
    return (
      among(index, index + 1).at(hasWritten ? -1 : 0) ??
      among(0, index).at(-1) ??
      among(index + 1)[0]
    );
  }
}
