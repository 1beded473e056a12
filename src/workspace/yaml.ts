import { distance } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { InputError, messageOf } from "../errors.js";

export type Environment = Record<string, string | undefined>;

type Path = readonly PropertyKey[];

interface Problem {
  offset: number;
  text: string;
}

const ENVIRONMENT_VARIABLE = /\$\{([A-Z_][A-Z0-9_]*)\}/g;
const MOST_PROBLEMS_SHOWN = 10;

/**
 * Reads a file that a person wrote. Each problem names its file, line and fix.
 * With `env`, `${NAME}` in a value is replaced, which keeps secrets out of the file.
 */
export function parseYaml<T>(
  schema: z.ZodType<T>,
  text: string,
  fileName: string,
  env?: Environment,
): T {
  const lineCounter = new LineCounter();
  // YAML takes a lone CR for a line break, and this parser does not.
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), {
    lineCounter,
    prettyErrors: false,
  });
  const refuse = (problems: Problem[]): InputError => {
    const lines = problems
      .toSorted((a, b) => a.offset - b.offset)
      .slice(0, MOST_PROBLEMS_SHOWN)
      .map((problem) => `${fileName}:${lineCounter.linePos(problem.offset).line}: ${problem.text}`);
    return new InputError("invalid_settings", lines.join("\n"));
  };

  const [syntax] = document.errors;
  if (syntax) {
    const fix = "Indent with spaces, and put quotes around a value that holds a colon or a #.";
    throw refuse([{ offset: syntax.pos[0], text: `${syntax.message}. ${fix}` }]);
  }
  const unset = env ? fillEnvironment(document, env) : [];
  if (unset.length > 0) throw refuse(unset);

  let value: unknown;
  try {
    value = document.toJS({ reviver: withoutEmptyKeys });
  } catch (error) {
    throw refuse([{ offset: 0, text: messageOf(error) }]);
  }
  const result = schema.safeParse(value ?? {}, { error: nameKnownKeys });
  if (result.success) return result.data;
  throw refuse(result.error.issues.flatMap((issue) => explain(issue, [], document)));
}

export function namesVariable(text: string): boolean {
  return text.search(ENVIRONMENT_VARIABLE) >= 0;
}

/** The line of a setting, or else of its nearest parent. */
export function lineOf(text: string, path: Path): number {
  const lines = text.replace(/\r(?!\n)/g, "\n");
  return lines.slice(0, offsetOf(parseDocument(lines), path)).split("\n").length;
}

/** `models:` with everything under it commented out means the same as leaving it out. */
export function withoutEmptyKeys(_key: unknown, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== null));
}

function fillEnvironment(document: Document, env: Environment): Problem[] {
  const unset: Problem[] = [];
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value !== "string") return;
      node.value = node.value.replace(ENVIRONMENT_VARIABLE, (_written, name: string) => {
        if (env[name] === undefined) {
          const text = `${name} is not set. Set it in the environment or in the workspace's .env.`;
          unset.push({ offset: node.range?.[0] ?? 0, text });
        }
        return env[name] ?? "";
      });
    },
  });
  return unset;
}

function nameKnownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) {
    return `is missing. Add it, as ${article(issue.expected)}`;
  }
  if (issue.code === "invalid_type") {
    return `should be ${article(issue.expected)}, not ${JSON.stringify(issue.input)?.slice(0, 60)}`;
  }
  if (issue.code !== "unrecognized_keys" || !issue.inst || !("shape" in issue.inst)) return;
  const known = Object.keys(issue.inst.shape as object);
  const written = issue.keys[0] ?? "";
  const nearest = known.find((key) => distance(key.toLowerCase(), written.toLowerCase()) <= 2);
  const fix = nearest ? `Did you mean "${nearest}"?` : `Use one of: ${known.join(", ")}.`;
  return `is not a setting. ${fix}`;
}

function article(type: string): string {
  const names: Record<string, string> = {
    array: "a list",
    object: "a set of keys and values",
    record: "a set of keys and values",
    string: "text",
    boolean: "true or false",
    int: "a whole number",
  };
  return names[type] ?? `a ${type}`;
}

function explain(issue: z.core.$ZodIssue, parent: Path, document: Document): Problem[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "invalid_union") {
    const closest = closestBranch(issue.errors);
    if (closest) return closest.flatMap((inner) => explain(inner, path, document));
  }
  if (issue.code === "invalid_key") {
    return issue.issues.flatMap((inner) => explain(inner, path, document));
  }
  const at = issue.code === "unrecognized_keys" ? [...path, ...issue.keys.slice(0, 1)] : path;
  const subject = at.length > 0 ? at.map(String).join(".") : "The file";
  const joint = /^(is|should) /.test(issue.message) ? " " : ": ";
  const sentence = /[.?]$/.test(issue.message) ? issue.message : `${issue.message}.`;
  return [{ offset: offsetOf(document, at), text: `${subject}${joint}${sentence}` }];
}

/** Of the forms that a setting may take, the one that the writer most likely meant. */
export function closestBranch(branches: z.core.$ZodIssue[][]): z.core.$ZodIssue[] | undefined {
  const wrongForm = (issue: z.core.$ZodIssue): boolean =>
    issue.code === "invalid_type" && issue.path.length === 0;
  const cost = (issues: z.core.$ZodIssue[]): number =>
    issues.some(wrongForm) ? 100 : issues.length;
  return branches.toSorted((a, b) => cost(a) - cost(b))[0];
}

/** Where the key stands, or else its nearest parent. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}
