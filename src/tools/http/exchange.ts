import { MIMEType } from "node:util";
import { connections, readUpTo } from "../../http.js";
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

/**
 * Follows no redirect, which would take the team's keys to an address that they never wrote.
 * `fetch` would not do: it reports a 407 as a lost connection.
 */
export async function exchange(
  method: string,
  { url, headers, body }: HttpRequest,
  signal: AbortSignal,
): Promise<HttpAnswer> {
  const { request } = await import("undici");
  const usual = { accept: "application/json, */*;q=0.8", "user-agent": "Rapport" };
  const response = await request(url, {
    method,
    headers: { ...usual, ...headers, "accept-encoding": "identity" },
    body,
    signal,
    dispatcher: await connections(),
  });
  const status = response.statusCode;
  const bytes = await readUpTo(response.body, MOST_BYTES).catch((error) => {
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

function orNothing<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}
