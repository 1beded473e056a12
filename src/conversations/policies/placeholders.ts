import { everyWording, type Wording } from "../../text/index.js";

/** `{args.amount}`: any expression, in a confirmation or an `else`. */
export const PLACEHOLDER = /\{([^{}]+)\}/g;

export function placeholdersIn(wording: Wording | undefined): string[] {
  return everyWording(wording).flatMap((text) =>
    [...text.matchAll(PLACEHOLDER)].map(([, source = ""]) => source),
  );
}
