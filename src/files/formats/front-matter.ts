import { parseDocument } from "yaml";
import { InputError } from "../../errors.js";

type Fields = Record<string, unknown>;

/** A linter's or a licence's comment may stand above the opening line. */
const OPENING = /^(?:\s*<!--(?:(?!-->).)*-->)*\s*?(---|\+\+\+)[ \t]*\n/s;
const CLOSING = { "---": /^[ \t]*(?:---|\.\.\.)[ \t]*$/m, "+++": /^[ \t]*\+\+\+[ \t]*$/m };
const YAML_KEY = /^["']?[\p{L}_][\p{L}\d_ -]*["']?:/u;
/** Also as it is typed in haste, or on a Chinese keyboard: `key:value`, `key：value`, `key = value`. */
const PLAIN_KEY = /^([ \t]*[a-z_][\w-]*)[ \t]*[:：=](?!\/\/)[ \t\u3000]*/gim;
const TOML_PAIR = /^[ \t]*["']?([\p{L}\d_.-]+)["']?[ \t]*[=:：][ \t]*(.*)$/gmu;

/**
 * Parts a text into its YAML or TOML front matter and the rest. Broken front matter is refused,
 * because it may hold the mark that keeps a page from customers.
 */
export function splitFrontMatter(text: string, name: string): { meta: Fields; body: string } {
  const [opening = "", fence] = OPENING.exec(text) ?? [];
  if (fence !== "---" && fence !== "+++") return { meta: {}, body: text };
  const rest = text.slice(opening.length);
  const first = /^[ \t]*([^\s#].*)/m.exec(rest)?.[1] ?? "";
  const opensWithKey = first.search(PLAIN_KEY) === 0;
  // Otherwise the dashes are a horizontal rule above prose.
  if (fence === "---" && !opensWithKey && !YAML_KEY.test(first)) return { meta: {}, body: text };

  const openingLine = opening.split("\n").length - 1;
  const closing = CLOSING[fence].exec(rest);
  if (!closing) {
    if (!opensWithKey || !/^[a-z]/.test(first)) return { meta: {}, body: text };
    throw invalid(name, openingLine, "is never closed", `End it with a line of ${fence}.`);
  }
  const front = rest.slice(0, closing.index);
  const meta = fence === "+++" ? readToml(front) : readYaml(front, name, openingLine);
  return { meta, body: rest.slice(closing.index + closing[0].length) };
}

function readYaml(yaml: string, name: string, linesAbove: number): Fields {
  const asWritten = parseDocument(yaml);
  if (asWritten.errors.length === 0 && typeof asWritten.toJS() === "object") {
    return asWritten.toJS() ?? {};
  }
  const mended = parseDocument(yaml.replace(PLAIN_KEY, "$1: "));
  const [error] = mended.errors;
  if (!error && typeof mended.toJS() === "object") return mended.toJS() ?? {};
  throw invalid(
    name,
    linesAbove + (error?.linePos?.[0].line ?? 1),
    `is not valid YAML (${error?.message.split(" at line ")[0] ?? "it holds no key"})`,
    "Write one `key: value` on each line, and quote a value that holds a colon.",
  );
}

/** A title and the marks are one-line values, which TOML writes as YAML does. Tables are flattened. */
function readToml(toml: string): Fields {
  const fields = new Map<string, unknown>();
  for (const [, path = "", written = ""] of toml.matchAll(TOML_PAIR)) {
    const key = path.slice(path.lastIndexOf(".") + 1);
    const value = parseDocument(written);
    if (!fields.has(key)) fields.set(key, value.errors.length === 0 ? value.toJS() : written);
  }
  return Object.fromEntries(fields);
}

function invalid(name: string, line: number, problem: string, fix: string): InputError {
  const message = `${name}, line ${line}: the front matter ${problem}.`;
  return new InputError("front_matter_invalid", message, { fix });
}
