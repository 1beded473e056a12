import { InputError } from "../../errors.js";
import { CUSTOMER, type HttpToolSettings, PLACEHOLDER } from "./settings.js";

export type Values = Record<string, unknown>;

export interface HttpRequest {
  url: URL;
  headers: Record<string, string>;
  body?: string;
}

const LONE_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`);
const DOT_SEGMENT = /^(?:\.|%2e){1,2}$/i;

export function placeholdersOf({ url, headers, body }: HttpToolSettings): string[] {
  const templates = JSON.stringify([url, headers, body]);
  return [...new Set([...templates.matchAll(PLACEHOLDER)].map(([, name = ""]) => name))];
}

/** Each value is encoded for the place where it lands, so it is never more than a value. */
export function buildRequest(tool: HttpToolSettings, values: Values): HttpRequest {
  const placed = [...placeholdersOf(tool), CUSTOMER];
  const rest = Object.entries(values).filter(
    ([name, value]) => value !== undefined && !placed.includes(name),
  );
  const url = fillUrl(tool.url, values);
  const headers = Object.fromEntries(
    Object.entries(tool.headers).map(([name, template]) => [
      name.toLowerCase(),
      fill(template, values, (text) => text.replace(/[^ -~]|%/gu, percentEncoded)),
    ]),
  );

  let body: unknown = tool.body === undefined ? undefined : fillJson(tool.body, values);
  if (body === undefined && !["GET", "DELETE"].includes(tool.method)) {
    body = Object.fromEntries(rest);
  } else {
    for (const [name, value] of rest) url.searchParams.append(name, String(value));
  }
  if (body === undefined) return { url, headers };
  const json = { "content-type": "application/json", ...headers };
  return { url, headers: json, body: JSON.stringify(body) };
}

function fill(template: string, values: Values, encode: (text: string) => string): string {
  return template.replace(PLACEHOLDER, (_, name: string) => encode(String(values[name] ?? "")));
}

/** By way of UTF-8, which mends the half of an emoji that `encodeURIComponent` would throw at. */
function percentEncoded(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}

function fillUrl(template: string, values: Values): URL {
  const [path = ""] = template.split("?");
  for (const segment of path.split("/").filter((part) => part.includes("{"))) {
    const filled = fill(segment, values, percentEncoded);
    if (filled !== "" && !DOT_SEGMENT.test(filled)) continue;
    // No encoding keeps these from naming another resource.
    throw new InputError("invalid_arguments", `${segment} cannot be "${filled}".`);
  }
  return new URL(fill(template, values, percentEncoded));
}

/** A placeholder that stands alone keeps its value's type. */
function fillJson(template: unknown, values: Values): unknown {
  if (typeof template === "string") {
    const name = LONE_PLACEHOLDER.exec(template)?.[1];
    return name ? values[name] : fill(template, values, String);
  }
  if (Array.isArray(template)) return template.map((item) => fillJson(item, values));
  if (typeof template !== "object" || template === null) return template;
  return Object.fromEntries(
    Object.entries(template).map(([key, item]) => [key, fillJson(item, values)]),
  );
}
