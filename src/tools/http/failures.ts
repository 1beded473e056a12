import { STATUS_CODES } from "node:http";
import { messageOf, ServiceError } from "../../errors.js";
import { NotPerformedError } from "../../runs/index.js";

export const NEVER_CONNECTED =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_(?:CONNECT_TIMEOUT|INVALID_ARG))$|CERT/;
/** These are about Rapport's key, and say nothing of the customer's request. */
const DENIED = [401, 403, 407];
const BUSY = [408, 425, 429];

export function connectionError(name: string, error: Error & { code?: unknown }): ServiceError {
  const code = typeof error.code === "string" ? error.code : "";
  const problem = `${name} got no answer from its service (${code || messageOf(error)}).`;
  const Failure = NEVER_CONNECTED.test(code) ? NotPerformedError : ServiceError;
  return new Failure("http_unreachable", problem, { retryable: true, cause: error });
}

/** The message of `http_refused` is the service's reason alone, so that it can be passed on. */
export function statusError(name: string, status: number, reason: string): ServiceError {
  const http = `HTTP ${status} ${STATUS_CODES[status] ?? ""}`.trim();
  const got = `${name} got ${http}${reason && ` (${reason})`}.`;
  // A server error may come after the work was done, and so may a redirect to its result.
  if (status < 400 || status >= 500) {
    return new ServiceError("http_failed", got, { retryable: status >= 500 });
  }
  if (DENIED.includes(status)) {
    return new NotPerformedError("http_denied", got, {
      fix: `Staff should check the key in tools.http.${name}, and what it may do.`,
    });
  }
  if (BUSY.includes(status)) {
    return new NotPerformedError("http_busy", got, { fix: "Try again later.", retryable: true });
  }
  return new NotPerformedError("http_refused", reason || `No reason was given (${http}).`);
}
