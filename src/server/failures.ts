import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { ForbiddenError, LimitError, UnauthorizedError } from "../access/index.js";
import {
  ConflictError,
  type ErrorReport,
  InputError,
  NotFoundError,
  RapportError,
  reportOf,
  TooLargeError,
} from "../errors.js";
import { type Logger, silentLogger } from "../runtime.js";

export class WrongMethodError extends InputError {}

/** The first that matches wins. */
const STATUSES = [
  [UnauthorizedError, 401],
  [ForbiddenError, 403],
  [NotFoundError, 404],
  [WrongMethodError, 405],
  [ConflictError, 409],
  [TooLargeError, 413],
  [LimitError, 429],
  [InputError, 400],
] as const;

/** What a caller is told of an error. */
export function reportedFailure(error: Error, log: Logger): ErrorReport {
  if (error instanceof RapportError) return reportOf(error);
  // The message of an error that we did not write may quote anything, so only its place is logged.
  const at = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  log.error(
    { name: error.name, code: "code" in error ? error.code : undefined, at },
    "request failed",
  );
  const message = "Something failed inside Rapport. The server's log says where.";
  return { code: "internal_error", message };
}

export function failureResponse(error: Error, http: Context, log: Logger): Response {
  if (!(error instanceof RapportError)) {
    const wasLeft = http.req.raw.signal.aborted;
    return http.json({ error: reportedFailure(error, wasLeft ? silentLogger : log) }, 500);
  }
  if (error instanceof LimitError) http.header("retry-after", String(error.retryAfterSeconds));
  if (error instanceof UnauthorizedError) http.header("www-authenticate", "Bearer");
  const status: ContentfulStatusCode = STATUSES.find(([kind]) => error instanceof kind)?.[1] ?? 503;
  return http.json({ error: reportOf(error) }, status);
}
