import { MIMEType } from "node:util";
import type { Dispatcher } from "undici";
import { jsonIn } from "../schema/walk.js";
import type { HttpRequest } from "./request.js";

const MOST_BYTES = 1_000_000;

export interface HttpAnswer {
  status: number;
  /** Such as `application/json`, or empty. */
  mediaType: string;
  text: string;
  /** Absent unless the text is JSON. */
  json?: unknown;
}

let dispatcher: Dispatcher | undefined;

/**
 * Follows no redirect, which would take the team's keys to an address that they never wrote.
 * `fetch` would not do: it reports a 407 as a lost connection, and gives up after five minutes.
 */
export async function exchange(
  method: string,
  { url, headers, body }: HttpRequest,
  signal: AbortSignal,
): Promise<HttpAnswer> {
  const { Agent, request } = await import("undici");
  dispatcher ??= new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const usual = { accept: "application/json, */*;q=0.8", "user-agent": "Rapport" };
  const response = await request(url, {
    method,
    headers: { ...usual, ...headers, "accept-encoding": "identity" },
    body,
    signal,
    dispatcher,
  });
  const status = response.statusCode;
  const bytes = await bytesOf(response.body).catch((error) => {
    // The status of a failure says what happened, even if the rest is lost.
    if (status < 300) throw error;
    return Buffer.of();
  });
  return answerOf(status, String(response.headers["content-type"] ?? ""), bytes);
}

export function answerOf(status: number, contentType: string, bytes: Buffer): HttpAnswer {
  const type = orNothing(() => new MIMEType(contentType));
  const charset = type?.params.get("charset") ?? "utf-8";
  const decoder = orNothing(() => new TextDecoder(charset)) ?? new TextDecoder();
  const note = bytes.length > MOST_BYTES ? "\n[Cut at the limit of 1 MB.]" : "";
  const text = decoder.decode(bytes.subarray(0, MOST_BYTES)) + note;
  return { status, mediaType: type?.essence ?? "", text, json: jsonIn(text) };
}

/** Stops reading once it is past the limit. */
async function bytesOf(body: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  return Buffer.concat(chunks);
}

function orNothing<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}
