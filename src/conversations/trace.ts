import { isDeepStrictEqual } from "node:util";
import { type Meter, NO_USAGE, tally } from "../models/index.js";
import type { RecordedCall } from "./actions/types.js";
import type { TraceStep } from "./types.js";

const MOST_RECORDED_CHARACTERS = 128_000;

export type Explanation = Required<Pick<TraceStep, "decision" | "decided">> &
  Partial<Pick<TraceStep, "evidence" | "quotes">>;

/** Records what each stage of a turn decided, on what evidence, and what that cost. */
export class Trace {
  readonly steps: TraceStep[] = [];
  readonly calls: RecordedCall[] = [];
  #recordedCharacters = 0;

  /** `work` passes the meter to its model calls, whose tokens then count towards this stage. */
  async stage<T>(
    stage: string,
    work: (meter: Meter) => T | Promise<T>,
    explain: (result: T) => Explanation,
  ): Promise<T> {
    const meter = tally(undefined);
    const started = performance.now();
    const result = await work(meter);
    const ms = Math.round((performance.now() - started) * 10) / 10;
    const usage = meter.total === NO_USAGE ? {} : { usage: meter.total };
    this.steps.push({ stage, evidence: [], ...explain(result), ms, ...usage });
    return result;
  }

  /** Keeps a tool's answer, unless it only repeats the last or the turn has kept too much. */
  record(call: RecordedCall): void {
    const size = JSON.stringify(call).length;
    if (this.#recordedCharacters + size > MOST_RECORDED_CHARACTERS) return;
    if (isDeepStrictEqual(call, this.calls.at(-1))) return;
    this.#recordedCharacters += size;
    this.calls.push(call);
  }

  note(stage: string, explanation: Explanation): void {
    this.steps.push({ stage, evidence: [], ...explanation, ms: 0 });
  }
}
