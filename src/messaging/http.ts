import { ServiceError, TooLargeError } from "../errors.js";
import { describeSize } from "../files/index.js";
import { fetchService, readUpTo } from "../http.js";
import { type NotSentDetails, NotSentError } from "./errors.js";
import type { OutgoingFile } from "./types.js";

/** Why a service turned a call down, read from its own error body. */
export interface Refusal extends NotSentDetails {
  reason: string;
}

export interface Service {
  /** As errors name it. */
  name: string;
  /** Cut out of whatever the service says, since some repeat a token that they refuse. */
  secrets(): string[];
  refusalIn(body: unknown, status: number): Refusal | undefined;
}

export interface Call {
  url: string;
  headers?: Record<string, string>;
  /** A form is posted as it is, and anything else as JSON. Left out, the call is a GET. */
  body?: object;
  /** It sends nothing to a customer, so however it fails, it is safe to try again. */
  harmless?: boolean;
  timeoutMs?: number;
  signal: AbortSignal;
}

const TIMEOUT_MS = 30_000;
const DOWNLOAD_TIMEOUT_MS = 120_000;
const THROTTLED_MS = 5000;
/** The gateway may have passed the call on before it gave up. */
const GATEWAY_FAILURES = [502, 504];
const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT|^UNABLE_TO_|^ERR_SSL_WRONG/;

/**
 * Returns the service's JSON. Throws `NotSentError` where the call certainly had no effect, and a
 * plain `ServiceError` where it may have had one. Errors never hold the address, which has a token
 * in it for some services.
 */
export async function callService(service: Service, call: Call): Promise<unknown> {
  const { body, headers } = call;
  const isJson = body !== undefined && !(body instanceof FormData);
  const request: RequestInit = {
    method: body ? "POST" : "GET",
    headers: isJson ? { ...headers, "content-type": "application/json" } : headers,
    body: isJson ? JSON.stringify(body) : body,
    // A redirect would take the token to another host.
    redirect: "manual",
  };
  const { response, bytes } = await exchange(service, call, request, Number.POSITIVE_INFINITY);
  const answer = parseJson(bytes);
  checkAnswer(service, call, response, answer);
  if (answer === undefined) throw unknownOutcome(service, call, "its answer is not JSON");
  return answer;
}

export async function downloadFile(
  service: Service,
  { maxBytes, ...rest }: Pick<Call, "url" | "headers" | "signal"> & { maxBytes: number },
): Promise<Uint8Array> {
  const call = { ...rest, harmless: true, timeoutMs: DOWNLOAD_TIMEOUT_MS };
  // `fetch` drops the Authorization header when a redirect leaves the host.
  const { response, bytes } = await exchange(service, call, { headers: call.headers }, maxBytes);
  // WeChat reports a failure with a 200, in the place of the file.
  const mayBeError = !response.ok || !response.headers.has("content-disposition");
  checkAnswer(service, call, response, mayBeError ? parseJson(bytes) : undefined);
  return bytes;
}

/** Undefined if it is not JSON. */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

export function formOf(
  fields: Record<string, string>,
  fileField: string,
  files: OutgoingFile[],
): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  for (const { bytes, mediaType, name } of files) {
    form.append(fileField, new Blob([new Uint8Array(bytes)], { type: mediaType }), name);
  }
  return form;
}

export function joinUrl(base: string, path: string): string {
  return `${base.replace(/\/+$/, "")}/${path}`;
}

async function exchange(service: Service, call: Call, request: RequestInit, maxBytes: number) {
  if (call.signal.aborted) {
    throw new NotSentError(`The call to ${service.name} was cancelled.`, { retryable: true });
  }
  const timeout = AbortSignal.timeout(call.timeoutMs ?? TIMEOUT_MS);
  try {
    const signal = AbortSignal.any([call.signal, timeout]);
    const response = await fetchService(call.url, { ...request, signal });
    return { response, bytes: await readBody(response, maxBytes) };
  } catch (error) {
    if (error instanceof TooLargeError) throw error;
    const { code = "", syscall } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
    if (syscall === "connect" || NEVER_CONNECTED.test(code)) {
      const fix = "Check the network and the service's address.";
      throw new NotSentError(`${service.name} could not be reached (${code}).`, {
        fix,
        retryable: true,
      });
    }
    const isLate = timeout.aborted || call.signal.aborted;
    throw unknownOutcome(service, call, isLate ? "it took too long" : code || "the call failed");
  }
}

async function readBody(response: Response, maxBytes: number): Promise<Uint8Array> {
  const bytes = await readUpTo(response.body, maxBytes);
  if (bytes.length <= maxBytes) return bytes;
  const problem = `The file is larger than the limit of ${describeSize(maxBytes)}.`;
  throw new TooLargeError("file_too_large", problem);
}

function checkAnswer(service: Service, call: Call, response: Response, answer: unknown): void {
  const { status } = response;
  if (GATEWAY_FAILURES.includes(status)) throw unknownOutcome(service, call, `HTTP ${status}`);
  const refusal = service.refusalIn(answer, status);
  if (!refusal && response.ok) return;
  if (!refusal && status >= 500 && status !== 503) {
    throw unknownOutcome(service, call, `HTTP ${status}`);
  }

  const { reason, ...details }: Refusal = refusal ?? { reason: `HTTP ${status}` };
  const askedMs = Number(response.headers.get("retry-after")) * 1000 || undefined;
  const retryAfterMs =
    askedMs ?? details.retryAfterMs ?? (status === 429 ? THROTTLED_MS : undefined);
  const retryable = retryAfterMs !== undefined || status >= 500 || details.retryable;
  const said = service.secrets().reduce((text, secret) => text.replaceAll(secret, "…"), reason);
  const problem = `${service.name} refused: ${said.replace(/\.$/, "")}.`;
  throw new NotSentError(problem, { ...details, retryAfterMs, retryable });
}

function unknownOutcome({ name }: Service, { harmless }: Call, reason: string): ServiceError {
  const problem = `${name} gave no clear answer (${reason}).`;
  return harmless
    ? new NotSentError(problem, { retryable: true })
    : new ServiceError("outcome_unknown", problem);
}
