import { isDeepStrictEqual } from "node:util";
import type { Observation, Tool } from "../types.js";

function isSameCall(a: Observation, b: Observation): boolean {
  return a.tool === b.tool && isDeepStrictEqual(a.args, b.args);
}

/** A call that has failed twice since it last worked, or three times if trying again may help. */
export function repeatedFailure(observations: Observation[]): Observation | undefined {
  return observations.find((observation, index) => {
    const { error } = observation.result;
    if (!error) return false;
    const tries = error.retryable ? 3 : 2;
    const same = observations.slice(0, index + 1).filter((other) => isSameCall(other, observation));
    return same.length >= tries && same.slice(-tries).every(({ result }) => !result.ok);
  });
}

/** The last call repeated the one before it, and learnt nothing new. */
export function isCircling(observations: Observation[], tools: Tool[]): boolean {
  const [before, last] = observations.slice(-2);
  if (!before || !last?.result.ok) return false;
  // A thing made twice differs only in its id.
  const makes = tools.some(({ name, risk }) => name === last.tool && risk === "create");
  const isSame = before.result.text === last.result.text || (makes && before.result.ok);
  return isSameCall(before, last) && isSame;
}
