import { RapportError, reportOf } from "../../errors.js";
import type { ChatRole, ObjectRequest } from "../../models/index.js";
import { ask, isBadAnswer, LONG_ANSWER_TOKENS } from "../engine/ask.js";
import type { Attempt, Run } from "../types.js";

/** Stores a call's result, shows it among the task's events, and returns its failure as a value. */
export async function observed<T>(
  run: Run,
  { step, place }: Attempt,
  call: { tool: string; args: object },
  work: (signal: AbortSignal) => Promise<{ value: T; text: string }>,
): Promise<T | RapportError> {
  const name = `${place.name}/${call.tool}/${JSON.stringify(call.args).slice(0, 300)}`;
  const event = { ...call, step: step.id, text: "" };
  const signal = AbortSignal.any([run.signal, run.budget.signal]);
  await run.record({ ...event, type: "call" }, `${name}/call`);
  try {
    const { value, text } = await run.runs.steps.once({ ...place, name }, () => work(signal));
    await run.record({ ...event, type: "result", text }, name);
    return value;
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof RapportError)) throw error;
    await run.record({ ...event, type: "result", text: error.message, error: error.code }, name);
    return error;
  }
}

/** Stores the model's answer, so that a resumed step does not ask again. Null if it was unusable. */
export function askOnce<T>(
  run: Run,
  { step, place }: Attempt,
  name: string,
  request: ObjectRequest<T>,
  role: ChatRole = "chat",
): Promise<T | null> {
  return run.runs.steps.once({ ...place, name: `${place.name}/${name}` }, async () => {
    try {
      return await ask(run, { maxOutputTokens: LONG_ANSWER_TOKENS, ...request }, role);
    } catch (error) {
      if (!isBadAnswer(error)) throw error;
      await run.note(reportOf(error).message, step.id);
      return null;
    }
  });
}
