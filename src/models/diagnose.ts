import { APICallError } from "@ai-sdk/provider";
import { messageOf } from "../errors.js";
import type { Endpoint } from "./endpoint.js";
import { type FailureKind, ModelError } from "./failures.js";

/** The first that fits, by status or by what the body says: servers disagree on statuses. */
const SIGNS: { kind: FailureKind; statuses: number[]; words?: RegExp }[] = [
  {
    kind: "no_credit",
    statuses: [402],
    words: /insufficient.(quota|balance)|credit balance|arrearage|free allocated quota/i,
  },
  { kind: "rate_limited", statuses: [429] },
  {
    kind: "declined",
    statuses: [],
    words: /content.(filter|policy)|moderation_blocked|data_?inspection|exists risk/i,
  },
  { kind: "key_refused", statuses: [401, 403] },
  {
    kind: "not_found",
    statuses: [404, 405],
    words: /model.not.(found|exist)|model \S+ (does not exist|not found)|invalid model/i,
  },
  {
    kind: "too_long",
    statuses: [413],
    words:
      /context.(length|size|window)|prompt is too long|input is too large|range of input length/i,
  },
  // llama.cpp and some gateways answer 500 to a request that they will never take.
  { kind: "rejected", statuses: [501], words: /response_format|json.schema|grammar|not support/i },
  { kind: "unavailable", statuses: [408, 409] },
];

export function diagnose(error: unknown, endpoint: Endpoint, now: number): ModelError {
  if (error instanceof ModelError) return error;
  if (!APICallError.isInstance(error) || !error.statusCode) {
    const cause = error instanceof Error ? error.cause : undefined;
    const offline = APICallError.isInstance(error) || (error instanceof TypeError && cause);
    const said = messageOf(cause ?? error);
    return new ModelError(offline ? "unreachable" : "unreadable", endpoint, { said });
  }
  const status = error.statusCode;
  const said = error.responseBody ?? error.message;
  const retryAfterMs = retryAfter(error.responseHeaders ?? {}, now);
  const kind = isQwenThrottle(endpoint, status, said) ? "rate_limited" : kindOf(status, said);
  return new ModelError(kind, endpoint, { status, said, retryAfterMs });
}

/** Alibaba's `insufficient_quota` is a limit on tokens a minute, unless the quota was a free one. */
function isQwenThrottle({ settings }: Endpoint, status: number, said: string): boolean {
  const isAlibaba = settings.provider === "qwen" || /aliyun|alibabacloud/.test(said);
  return isAlibaba && status === 429 && !/free (?:allocated )?quota|overdue|arrearage/i.test(said);
}

function kindOf(status: number, said: string): FailureKind {
  if (status < 300) return said.trim() === "" ? "empty" : "unreadable";
  const sign = SIGNS.find(({ statuses, words }) => statuses.includes(status) || words?.test(said));
  return sign?.kind ?? (status >= 500 ? "unavailable" : "rejected");
}

/** `Retry-After` is seconds or a date; OpenAI and Azure also send the wait in milliseconds. */
function retryAfter(headers: Record<string, string>, now: number): number | undefined {
  const written = headers["retry-after"];
  return [
    Number(headers["retry-after-ms"]),
    Number(written) * 1000,
    Date.parse(written ?? "") - now,
  ].find((wait) => wait >= 0);
}
