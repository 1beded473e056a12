import { withoutSecrets } from "../../text/index.js";
import type { HttpAnswer } from "./exchange.js";
import { PLACEHOLDER } from "./placeholders.js";
import type { HttpToolSettings } from "./settings.js";

const MOST_CHARACTERS = 300;
/** Far more than is kept, so that a secret is found whole before the text is cut. */
const MOST_READ = 5000;
const MOST_DEPTH = 6;

// Field names are compared in lower case, without _ and -. In each list the best comes first.
const MESSAGES = [
  ...["usermessage", "detail", "errordescription", "errormessage", "message", "errormsg"],
  ...["errmsg", "msg", "defaultmessage", "description", "reason", "error", "title"],
];
const LISTS = ["errors", "details", "invalidparams", "violations", "fielderrors", "issues"];
const WRAPPERS = ["data", "result", "response", "fault", "meta"];
const SUBJECTS = ["field", "name", "param", "property", "propertypath", "loc"];
const CODES = ["errorcode", "code"];

const MARKUP = /^\s*<|<\/?(?:html|body|head|div|script|p|br|h1)\b[^>]*>/i;
const XML_MESSAGE = /<(?:\w+:)?(?:message|faultstring|detail)>([^<]+)</i;
const STACK_TRACE = /\n\s+at \S|Traceback \(most recent call last\)|\bStack trace:/;
const CREDENTIAL = /auth|key|token|secret|pass|sign|cookie|session/i;

/** A service's own words for why it failed, as one short line. Empty where it gave none. */
export function reasonOf(answer: HttpAnswer, tool: HttpToolSettings): string {
  const sentences = (answer.json === undefined ? textIn(answer) : messagesIn(answer.json))
    .map((text) => text.slice(0, MOST_READ).split(STACK_TRACE)[0]?.trim() ?? "")
    .filter((text) => text !== "" && !MARKUP.test(text));
  let reason = joined([...new Set(sentences)].slice(0, 20));
  for (const secret of secretsOf(tool)) reason = reason.replaceAll(secret, "[key]");
  const masked = withoutSecrets(reason.slice(0, MOST_READ));
  const line = [...masked.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  if (line.length <= MOST_CHARACTERS) return line.join("");
  return `${line.slice(0, MOST_CHARACTERS - 1).join("")}…`;
}

function joined(sentences: string[]): string {
  const ended = (text: string) => (/[.!?;。！？；]$/.test(text) ? text : `${text};`);
  return [...sentences.slice(0, -1).map(ended), ...sentences.slice(-1)].join(" ");
}

function textIn({ text, mediaType }: HttpAnswer): string[] {
  if (/[/+]xml$/.test(mediaType)) return XML_MESSAGE.exec(text)?.slice(1) ?? [];
  const isBrokenJson = /^\s*(?:\{|\[\s*[{"])/.test(text);
  const isText = mediaType === "" || /^text\/|json$/.test(mediaType);
  return isText && !isBrokenJson ? [text] : [];
}

/** Reads only the fields that errors are known to use: the others may hold traces and records. */
function messagesIn(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return value.trim() ? [value] : [];
  if (typeof value !== "object" || value === null || depth > MOST_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item) => messagesIn(item, depth + 1));

  const fields = new Map(
    Object.entries(value).map(([key, item]) => [key.toLowerCase().replace(/[_-]/g, ""), item]),
  );
  const first = (keys: string[], read = messagesIn): string[] =>
    keys.map((key) => read(fields.get(key), depth + 1)).find((found) => found.length > 0) ?? [];

  // A lone `{"title": ["is required"]}` is about the field `title`, and is no title.
  const isFieldMap = Object.values(value).every(isTextList) && first(LISTS).length === 0;
  if (isFieldMap && !fields.has("message")) return byField(value, depth);
  const subject = depth > 0 ? subjectIn(fields) : undefined;
  const own = first(MESSAGES).map((text) => (subject ? `${subject}: ${text}` : text));
  const found = [...own, ...first(LISTS, listed)];
  return found.length > 0 ? found : first([...WRAPPERS, ...CODES]);
}

/** `errors` is a list of problems, or the problems of each field by its name. */
function listed(value: unknown, depth = 0): string[] {
  const found = messagesIn(value, depth);
  const isMap = typeof value === "object" && value !== null && !Array.isArray(value);
  return found.length === 0 && isMap ? byField(value, depth) : found;
}

function byField(problems: object, depth: number): string[] {
  return Object.entries(problems).flatMap(([field, problem]) => {
    const isGeneral = /^(?:base|non_field_errors|)$/.test(field);
    return messagesIn(problem, depth + 1).map((text) => (isGeneral ? text : `${field}: ${text}`));
  });
}

function isTextList(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** The parameter that a problem is about. An error's class, such as `ValidationError`, is none. */
function subjectIn(fields: Map<string, unknown>): string | undefined {
  const subject = SUBJECTS.map((key) => fields.get(key)).find(Boolean);
  if (Array.isArray(subject)) return subject.filter((part) => typeof part !== "object").join(".");
  return typeof subject === "string" && !/Error|Exception/.test(subject) ? subject : undefined;
}

/** What the settings send that may be a key, by its name or its look. Services echo wrong keys. */
function secretsOf({ url, headers, body }: HttpToolSettings): string[] {
  const { pathname, searchParams } = new URL(url.replace(PLACEHOLDER, ""));
  const fixed = [["path", pathname], ...searchParams, ...Object.entries(headers), ...textsIn(body)];
  const secrets = fixed.flatMap(([name = "", value = ""]) => {
    const words = value.replace(PLACEHOLDER, " ").split(name === "path" ? "/" : /[\s;,]+/);
    if (!CREDENTIAL.test(name)) return words.filter((word) => /^(?=.*\d).{16,}$/.test(word));
    // Before a key may stand its scheme, as in `Bearer KEY`, or its name, as in `session=KEY`.
    const keys = words.length > 1 && /^[a-z]+$/i.test(words[0] ?? "") ? words.slice(1) : words;
    return keys.map((key) => key.replace(/^\w+=(?=[^=])/, "")).filter((key) => key.length >= 4);
  });
  return secrets.flatMap((secret) => [secret, encodeURIComponent(secret)]);
}

function textsIn(json: unknown, name = ""): [string, string][] {
  if (typeof json === "string") return [[name, json]];
  if (typeof json !== "object" || json === null) return [];
  return Object.entries(json).flatMap(([key, item]) => textsIn(item, key));
}
