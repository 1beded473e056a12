import { messageOf, RapportError } from "../errors.js";

/** An error as it may be stored unsealed or logged. Parsers quote their input, so quotes go. */
export function failureText(error: unknown): string {
  const message = messageOf(error);
  const safe = error instanceof RapportError ? message : message.replace(/["“].*["”]/s, '"…"');
  return safe.slice(0, 500);
}
