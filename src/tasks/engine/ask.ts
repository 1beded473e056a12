import { ServiceError } from "../../errors.js";
import type { ChatRole, ObjectRequest } from "../../models/index.js";
import type { Run } from "../types.js";

/** Room for a long answer, such as a whole file or brief. */
export const LONG_ANSWER_TOKENS = 8000;

/** One question to a model, as one step of the task's budget. */
export async function ask<T>(
  run: Run,
  request: ObjectRequest<T>,
  role: ChatRole = "chat",
): Promise<T> {
  const { budget } = run;
  const model = run.models.requireChat(role, "tasks");
  const signal = AbortSignal.any([run.signal, budget.signal]);
  budget.step();
  try {
    return (await model.object({ ...request, meter: budget, signal })).value;
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  }
}

/** The model is up, but what it wrote could not be used. */
export function isBadAnswer(error: unknown): boolean {
  return error instanceof ServiceError && /invalid_output|out_of_tokens/.test(error.code);
}
