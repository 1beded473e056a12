import { interceptors, request } from "undici";
import { connections } from "../../http.js";

const dispatcher = (await connections()).compose(interceptors.redirect({ maxRedirections: 3 }));

/** What the AI SDK needs of `fetch`, without the web streams that make it a tenth of a turn's cost. */
export async function post(url: string, json: string, init?: RequestInit): Promise<Response> {
  const { statusCode, headers, body } = await request(url, {
    method: "POST",
    body: json,
    headers: init?.headers as Record<string, string>,
    signal: init?.signal,
    dispatcher,
  }).catch((cause) => {
    throw new TypeError("fetch failed", { cause });
  });
  const head = { status: statusCode, headers: headers as Record<string, string> };
  const isStream = /event-stream|ndjson/.test(String(headers["content-type"]));
  // Node's Response reads any async iterable, which the web's types do not say.
  const content = isStream ? (body as unknown as ReadableStream) : await body.text();
  return new Response(content || null, head);
}
