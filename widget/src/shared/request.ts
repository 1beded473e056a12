import type { ErrorReport } from "../../../src/errors.js";
import type { Api } from "../../../src/server/api.js";

export type Endpoint = keyof Api;
export type Result<E extends Endpoint> = Api[E]["response"];

type Params<P> = keyof P extends never ? unknown : { params: P };
type Body<B> = undefined extends B ? unknown : { body: B };

export type Input<E extends Endpoint> = Params<Api[E]["params"]> &
  Body<Api[E]["body"]> & { query?: Api[E]["query"] };

/** The input may be left out where a route requires nothing. */
export type Args<E extends Endpoint> = object extends Input<E> ? [Input<E>?] : [Input<E>];

export interface AnyInput {
  params?: Record<string, string>;
  query?: object | undefined;
  body?: unknown;
}

export class RequestError extends Error {
  /** 0 where the server was not reached. */
  readonly status: number;
  readonly code: string;
  readonly values: ErrorReport["values"];
  /** For a refusal that says more than its error, such as both sides of a conflict. */
  readonly body: string;

  constructor(status: number, body = "") {
    const report = reportIn(body);
    super(report?.message ?? `HTTP ${status}`);
    this.status = status;
    this.code = report?.code ?? "unreachable";
    this.values = report?.values;
    this.body = body;
  }
}

/** A proxy that stands in for a stopped server answers with a page of its own. */
function reportIn(body: string): ErrorReport | undefined {
  try {
    return JSON.parse(body).error;
  } catch {
    return undefined;
  }
}

export function pathOf(endpoint: Endpoint, { params = {}, query = {} }: AnyInput = {}): string {
  const path = endpoint
    .slice(endpoint.indexOf("/"))
    .replace(/{(\w+)}/g, (_, name: string) => encodeURIComponent(params[name] ?? ""));
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export interface Sending {
  server?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Resolves only with a success. */
export async function send(
  endpoint: Endpoint,
  input: AnyInput = {},
  { server = "", headers, signal }: Sending = {},
): Promise<Response> {
  const hasBody = input.body !== undefined;
  const response = await fetch(server + pathOf(endpoint, input), {
    method: endpoint.split(" ")[0],
    headers: { ...headers, ...(hasBody && { "content-type": "application/json" }) },
    body: hasBody ? JSON.stringify(input.body) : undefined,
    signal,
  }).catch(() => {
    throw new RequestError(0);
  });
  if (!response.ok) throw new RequestError(response.status, await response.text());
  return response;
}

export async function resultOf<E extends Endpoint>(response: Response): Promise<Result<E>> {
  return (response.status === 204 ? undefined : await response.json()) as Result<E>;
}
