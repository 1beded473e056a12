import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { z } from "zod";
import { InputError, messageOf, TooLargeError } from "../errors.js";
import type { Route } from "./route.js";

const DEFAULT_MAX_BYTES = 256 * 1024;
const PROBLEMS_NAMED = 5;
/** Checking a million wrong values would hold up every other request for seconds. */
const MOST_VALUES_FROM_OUTSIDE = 20_000;

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A request's parameters, query and body, each as its route declares. */
export async function readInput(
  route: Route,
  http: Context,
): Promise<Record<"params" | "query" | "body", unknown>> {
  if (http.req.url.includes("%00")) {
    throw new InputError("invalid_request", "The address holds a NUL character.");
  }
  if (route.body || route.upload) await limitBody(http, route.maxBytes ?? DEFAULT_MAX_BYTES);
  return {
    params: http.req.param(),
    query: route.query && checked(route.query, http.req.query()),
    body: route.body && checked(route.body, await readJson(http, mostValuesFor(route))),
  };
}

async function limitBody(http: Context, maxSize: number): Promise<void> {
  const refuse = (): never => {
    const limit = maxSize < 2 ** 20 ? `${maxSize / 2 ** 10} KB` : `${maxSize / 2 ** 20} MB`;
    throw new TooLargeError("body_too_large", `The request's body is over the limit of ${limit}.`);
  };
  // A body that was never opened is drained, and leaves the connection fit for the next request.
  const declared = http.req.header("content-length");
  if (declared) return Number(declared) > maxSize ? refuse() : undefined;
  const onError = (): never => {
    http.header("connection", "close");
    return refuse();
  };
  await bodyLimit({ maxSize, onError })(http, async () => {});
}

function mostValuesFor({ access }: Route): number {
  return access === "anyone" || access === "customer" ? MOST_VALUES_FROM_OUTSIDE : Infinity;
}

async function readJson(http: Context, mostValues: number): Promise<unknown> {
  let values = 0;
  const vet = (_key: string, value: unknown): unknown => {
    if (++values > mostValues) {
      throw new TooLargeError("body_too_large", `The body holds over ${mostValues} values.`);
    }
    return value;
  };
  try {
    return JSON.parse(utf8.decode(await http.req.arrayBuffer()) || "{}", vet);
  } catch (cause) {
    if (cause instanceof TooLargeError) throw cause;
    const problem =
      cause instanceof RangeError ? "nested too deeply" : `not JSON in UTF-8: ${messageOf(cause)}`;
    throw new InputError("invalid_json", `The body is ${problem}.`);
  }
}

function checked(schema: z.ZodType, value: unknown): unknown {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, PROBLEMS_NAMED).map(describe);
  throw new InputError("invalid_request", `${problems.join("; ")}.`);
}

function describe(issue: z.core.$ZodIssue): string {
  const problem =
    issue.code === "invalid_union" && issue.errors.length > 0
      ? issue.errors.map((issues) => issues.slice(0, 1).map(describe)).join(", or ")
      : issue.message.slice(0, 200);
  return issue.path.length > 0 ? `${issue.path.join(".")}: ${problem}` : problem;
}
