import { unescape as percentDecoded } from "node:querystring";
import { InputError } from "../../errors.js";
import { isObject, mapValues } from "../schema/walk.js";
import { joinPairs, type Pair, pairsOf, percentEncoded, type Style, textOf } from "./encoding.js";
import { CUSTOMER, lonePlaceholder, PLACEHOLDER, placeholdersOf } from "./placeholders.js";
import type { HttpToolSettings } from "./settings.js";

export interface HttpRequest {
  url: URL;
  headers: Record<string, string>;
  body?: string;
}

interface Filling {
  values: ReadonlyMap<string, unknown>;
  styles: ReadonlyMap<string, Style>;
}

export const FORM = "application/x-www-form-urlencoded";
/** With these, parameters that stand in no template become the body. */
export const METHODS_WITH_BODY = ["POST", "PUT", "PATCH"];
const DOT_SEGMENT = /^(?:\.|%2e){1,2}$/i;

/** Each value is encoded for the place where it lands, so it is never more than a value. */
export function buildRequest(tool: HttpToolSettings, args: Record<string, unknown>): HttpRequest {
  const filling = {
    values: new Map(Object.entries(args)),
    styles: new Map(Object.entries(tool.styles)),
  };
  const placed = [...placeholdersOf(tool), CUSTOMER];
  const rest = Object.entries(args).filter(([name]) => !placed.includes(name));
  const restIsBody = tool.body === undefined && METHODS_WITH_BODY.includes(tool.method);

  const [address = ""] = tool.url.split("#");
  const [path = "", ...query] = address.split("?");
  const url = new URL(fillPath(path, filling));
  url.search = fillQuery(query.join("?"), restIsBody ? [] : rest, filling);
  const headers = fillHeaders(tool.headers, filling);
  const body = restIsBody ? Object.fromEntries(rest) : fillJson(tool.body, filling);
  if (body === undefined) return { url, headers };

  const isForm = headers["content-type"]?.toLowerCase().startsWith(FORM) && isObject(body);
  return {
    url,
    headers: { "content-type": "application/json", ...headers },
    body: isForm ? formOf(body, filling) : JSON.stringify(body),
  };
}

function fill(template: string, { values, styles }: Filling, encode: (text: string) => string) {
  return template.replace(PLACEHOLDER, (_, name: string) =>
    textOf(values.get(name), styles.get(name), encode),
  );
}

function fillPath(template: string, filling: Filling): string {
  const segments = template.split("/").map((segment) => {
    const filled = fill(segment, filling, percentEncoded);
    if (filled === segment || (filled !== "" && !DOT_SEGMENT.test(filled))) return filled;
    // No encoding keeps these from naming another resource.
    throw new InputError("invalid_arguments", `${segment} cannot be "${filled}".`);
  });
  return segments.join("/");
}

function fillQuery(template: string, rest: [string, unknown][], filling: Filling): string {
  const { values, styles } = filling;
  const parts = template.split("&").filter(Boolean);
  const nameOf = (part: string): string => percentDecoded(part.split("=")[0] ?? "");
  const written = parts.flatMap((part) => {
    const [name = "", ...value] = part.split("=");
    const parameter = lonePlaceholder(value.join("="));
    if (!parameter || name.includes("{")) return [fill(part, filling, percentEncoded)];
    const pairs = pairsOf(nameOf(part), values.get(parameter), styles.get(parameter));
    const spread = pairs.filter(([one]) => rootOf(one) !== rootOf(nameOf(part)));
    refuseTakenNames(spread, parts.map(nameOf));
    return joinPairs(pairs);
  });
  const added = rest.flatMap(([name, value]) => pairsOf(name, value, styles.get(name)));
  refuseTakenNames(added, parts.map(nameOf));
  return [...written, ...joinPairs(added)].join("&");
}

/** Where a model chooses a name, a second `customer=` would overrule the team's own. */
function refuseTakenNames(pairs: Pair[], taken: string[]): void {
  const names = taken.map((name) => name.toLowerCase());
  const clash = pairs.find(
    ([name]) => names.includes(name.toLowerCase()) || names.includes(rootOf(name)),
  );
  if (clash) throw new InputError("invalid_arguments", `The name "${clash[0]}" cannot be used.`);
}

function rootOf(name: string): string {
  return name.replace(/\[.*/s, "").toLowerCase();
}

/** A header that is only a parameter is left out with it. */
function fillHeaders(templates: Record<string, string>, filling: Filling): Record<string, string> {
  const encode = (text: string): string => text.replace(/[^ -~]|%/gu, percentEncoded);
  const headers = Object.entries(templates).flatMap(([name, template]): Pair[] => {
    const parameter = lonePlaceholder(template);
    const isAbsent = parameter && (filling.values.get(parameter) ?? null) === null;
    return isAbsent ? [] : [[name.toLowerCase(), fill(template, filling, encode)]];
  });
  return Object.fromEntries(headers);
}

/** A placeholder that stands alone keeps its value's type, and is left out with its value. */
function fillJson(template: unknown, filling: Filling): unknown {
  if (typeof template === "string") {
    const name = lonePlaceholder(template);
    return name ? filling.values.get(name) : fill(template, filling, String);
  }
  if (Array.isArray(template)) {
    return template.map((item) => fillJson(item, filling)).filter((item) => item !== undefined);
  }
  return isObject(template) ? mapValues(template, (item) => fillJson(item, filling)) : template;
}

function formOf(body: Record<string, unknown>, { styles }: Filling): string {
  const fields = Object.entries(body);
  const pairs = fields.flatMap(([name, value]) => {
    const own = pairsOf(name, value, styles.get(name));
    const spread = own.filter(([one]) => rootOf(one) !== rootOf(name));
    refuseTakenNames(spread, Object.keys(body));
    return own;
  });
  return joinPairs(pairs).join("&");
}
