import type { Dispatcher } from "undici";

/** A proxy could not reach this machine's own services, such as a local model. */
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

let shared: Promise<Dispatcher> | undefined;

/**
 * The connections for every request to a service that the team set up. They honour `HTTPS_PROXY`,
 * `HTTP_PROXY` and `NO_PROXY`, and leave time limits to the caller's signal. Addresses from pages
 * and models go through `files/web` instead, whose guard needs a direct connection.
 */
export function connections(): Promise<Dispatcher> {
  shared ??= openConnections(process.env);
  return shared;
}

export async function openConnections(env: NodeJS.ProcessEnv): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import("undici");
  const exempt = env.no_proxy ?? env.NO_PROXY ?? "";
  return new EnvHttpProxyAgent({
    httpProxy: env.http_proxy ?? env.HTTP_PROXY,
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY,
    noProxy: exempt === "*" ? exempt : [exempt, ...LOOPBACK].join(","),
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}

/** `fetch`, over those connections. */
export async function fetchService(url: string | URL, init?: RequestInit): Promise<Response> {
  // Node takes this option, but its types know only its own copy of undici.
  const route: object = { dispatcher: await connections() };
  return fetch(url, { ...init, ...route });
}

/** Stops reading once it is past `maxBytes`, so a longer result means that the body was too long. */
export async function readUpTo(
  body: AsyncIterable<Uint8Array> | null,
  maxBytes: number,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return Buffer.concat(chunks);
}
