import { percentEncoded } from "../http/encoding.js";
import { httpToolSettings } from "../http/settings.js";
import { listIn, objectIn } from "../schema/walk.js";
import { serverOf } from "./address.js";
import { bodyOf } from "./body.js";
import { follow, type Part, proseOf, Unsupported, unquoted } from "./document.js";
import type { Operation } from "./operations.js";
import { type Credential, credentialIn, credentialsOf } from "./security.js";
import { styleOf } from "./styles.js";
import { ToolArguments } from "./tool-arguments.js";

export interface ConvertOptions {
  /** Stands in the names of the variables for keys. */
  owner: string;
  server?: string;
  /** Parameters that hold the customer's id. */
  customer: string[];
}

export interface ImportedTool {
  name: string;
  /** As they stand under `tools.http`. */
  settings: Part & { method: string; url: string };
  credentials: Credential[];
  /** The parameters that Rapport fills with the customer's id. */
  bound: string[];
}

/** Where a value goes: `[name, template]`. */
type Slots = Record<"path" | "query" | "header" | "cookie", [string, string][]>;

const OUR_HEADERS = /^(?:accept(?:-encoding)?|content-(?:type|length)|host|idempotency-key)$/i;
const LONGEST_PURPOSE = 500;
const MOST_CHARACTERS = 50_000;

/** Throws `Unsupported` for an operation that no settings can express. */
export function toolOf(
  document: Part,
  operation: Operation,
  options: ConvertOptions,
): ImportedTool {
  const { name, method, written } = operation;
  if (method === "TRACE") throw new Unsupported("TRACE would show the keys to the model.");
  const args = new ToolArguments(document, options.customer);
  const { credentials, parameters } = partKeys(document, operation, options.owner);
  const slots: Slots = { path: [], query: [], header: [], cookie: [] };
  for (const parameter of parameters) place(parameter, args, slots);
  for (const key of credentials) slots[key.in].push([key.name, key.template]);
  const body = bodyOf(follow(document, written.requestBody), method, args);

  const headers = Object.fromEntries(slots.header);
  if (slots.cookie.length > 0) headers.Cookie = slots.cookie.map((one) => one.join("=")).join("; ");
  if (body.contentType) headers["Content-Type"] = body.contentType;
  const url = serverOf(document, operation, options.server) + targetOf(operation, args, slots);
  const settings = {
    purpose: purposeOf(operation),
    method,
    url,
    ...(Object.keys(headers).length > 0 && { headers }),
    ...(body.template !== undefined && { body: body.template }),
    ...(args.schema() && { parameters: args.schema() }),
    ...(Object.keys(args.styles).length > 0 && { styles: args.styles }),
  };
  ensureUsable(settings, credentials);
  return { name, settings, credentials, bound: args.bound };
}

/** An operation's own parameter replaces its path's of the same name, and a key replaces both. */
function partKeys(document: Part, operation: Operation, owner: string) {
  const placeOf = (one: { in?: unknown; name?: unknown }): string =>
    `${one.in} ${one.in === "header" ? String(one.name).toLowerCase() : one.name}`;
  const credentials = credentialsOf(document, operation, owner);
  const all = [operation.item.parameters, operation.written.parameters]
    .flatMap(listIn)
    .map((parameter) => plainParameter(follow(document, parameter)));
  const byPlace = new Map(all.map((parameter) => [placeOf(parameter), parameter]));
  for (const credential of credentials) byPlace.delete(placeOf(credential));

  const parameters: Part[] = [];
  const isSignedIn = credentials.length > 0;
  for (const parameter of byPlace.values()) {
    const credential = credentialIn(parameter, owner);
    if (!credential) parameters.push(parameter);
    else if (parameter.required || !isSignedIn) credentials.push(credential);
  }
  return { credentials, parameters };
}

function plainParameter({ in: where, required, explode, ...rest }: Part): Part {
  const flags = { required: unquoted(required), explode: unquoted(explode) };
  return { ...rest, ...flags, in: String(where).trim().toLowerCase() };
}

function place(parameter: Part, args: ToolArguments, slots: Slots): void {
  const { in: where, name, content, description, example } = parameter;
  const required = where === "path" || parameter.required === true;
  if (where === "header" && OUR_HEADERS.test(String(name))) return;
  if (where === "cookie" && !required) return;
  if (typeof name !== "string" || (where !== "path" && where !== "query" && where !== "header")) {
    throw new Unsupported(`Its parameter ${name} goes in "${where}", which cannot be filled.`);
  }
  const [media] = Object.values(objectIn(content));
  const written = objectIn(parameter.schema ?? objectIn(media).schema ?? { type: "string" });
  const schema = args.read({ example, ...written }, description);
  slots[where].push([name, args.add(name, schema, required, styleOf(parameter, schema))]);
}

function targetOf({ path }: Operation, args: ToolArguments, slots: Slots): string {
  const declared = new Map(slots.path);
  const [unanchored = ""] = path.split("#");
  const filled = unanchored.replace(/\{([^{}]+)\}/g, (_, name: string) => {
    const placeholder = declared.get(name) ?? args.add(name, { type: "string" }, true);
    declared.set(name, placeholder);
    return placeholder;
  });
  const query = slots.query.map(([name, template]) => `${percentEncoded(name)}=${template}`);
  const start = filled.replace(/^\/?/, "/");
  return query.length > 0 ? `${start}${start.includes("?") ? "&" : "?"}${query.join("&")}` : start;
}

function purposeOf({ written, method, path }: Operation): string {
  const [summary = "", description = ""] = [written.summary, written.description].map((text) =>
    proseOf(text, LONGEST_PURPOSE),
  );
  const stop = /[.!?。！？]$/.test(summary) || !description ? "" : ".";
  const both = description.startsWith(summary) ? description : `${summary}${stop} ${description}`;
  return proseOf(both.trim() || `${method} ${path}`, LONGEST_PURPOSE);
}

function ensureUsable(settings: Part, credentials: Credential[]): void {
  const json = JSON.stringify(settings);
  if (json.length > MOST_CHARACTERS) throw new Unsupported("Its schema is too large for a model.");
  const variables = credentials.map(({ variable }) => `\${${variable}}`);
  const stranger = json.match(/\$\{[A-Z_][A-Z\d_]*\}/g)?.find((one) => !variables.includes(one));
  if (stranger) {
    throw new Unsupported(`It holds ${stranger}, which would be filled from the environment.`);
  }
  const [issue] = httpToolSettings.safeParse(settings).error?.issues ?? [];
  if (issue) throw new Unsupported(`Its ${issue.path.join(".")} ${issue.message}.`);
}
