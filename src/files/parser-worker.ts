import { serialize } from "node:v8";
import { parentPort } from "node:worker_threads";
import { batchesOf } from "../batches.js";
import { type ErrorReport, InputError, reportOf, TooLargeError } from "../errors.js";
import { type ParseRequest, parseDocument } from "./parse-document.js";
import type { Content } from "./types.js";

const BLOCKS_A_PARCEL = 1000;

export type ParseReply =
  /** The blocks come serialized, so that the main thread can unpack them a few at a time. */
  | { content: Omit<Content, "blocks">; parcels: Uint8Array[] }
  /** An error loses its class between threads, so it travels as a report. */
  | { error: ErrorReport; tooLarge: boolean };

function packed({ blocks, ...content }: Content): ParseReply {
  const parcels = [...batchesOf(blocks, BLOCKS_A_PARCEL)].map((batch) => serialize(batch));
  return { content, parcels };
}

async function answer(request: ParseRequest): Promise<ParseReply> {
  try {
    return packed(await parseDocument(request, () => parentPort?.postMessage("progress")));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { error: reportOf(error), tooLarge: error instanceof TooLargeError };
  }
}

parentPort?.on("message", async (request) => parentPort?.postMessage(await answer(request)));
