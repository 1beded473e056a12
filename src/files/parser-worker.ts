import { parentPort } from "node:worker_threads";
import { type ErrorReport, InputError, reportOf, TooLargeError } from "../errors.js";
import { type ParseRequest, parseDocument } from "./parse-document.js";
import type { Content } from "./types.js";

/** An error loses its class between threads, so it travels as a report. */
export type ParseReply = { content: Content } | { error: ErrorReport; tooLarge: boolean };

async function answer(request: ParseRequest): Promise<ParseReply> {
  try {
    return { content: await parseDocument(request) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { error: reportOf(error), tooLarge: error instanceof TooLargeError };
  }
}

parentPort?.on("message", async (request) => parentPort?.postMessage(await answer(request)));
