import { isAlias, isMap, isScalar, isSeq, parseDocument, type Scalar } from "yaml";
import type { WorkspaceFiles } from "../workspace/index.js";
import { isEditable } from "./editable.js";
import type { Path } from "./types.js";
import { withFile } from "./values.js";

export const MASK = "••••••";

/** The only file whose settings take secrets. */
const FILE = "rapport.yaml";

/** Among the settings that only files may set, all text is masked but these. */
const NEVER_SECRET = [
  "server.url",
  "server.trustedProxies",
  "tools.commands",
  "tools.folder",
  "tools.web.allowPrivate",
  "tools.http.*.purpose",
  "tools.http.*.method",
  "tools.http.*.parameters",
  "tools.mcp.*.readOnly",
  "webhooks.*.events",
  "models.*.provider",
  "models.*.model",
  "models.*.keyEnv",
  "messaging.*.type",
  "messaging.*.agent",
  "messaging.*.language",
  "alerts.to.*.type",
].map((setting) => setting.split("."));

const ONLY_A_VARIABLE = /^(Bearer |Basic )?\$\{[A-Z_][A-Z0-9_]*\}$/;

/** A comment has no schema to go by, so this is a guess at a setting that was commented out. */
const COMMENTED_SECRET =
  /(password|secret|token|key|authorization)["']?\s*[:=](?!\s*["']?(\w+ )?\$\{)\s*\S|:\/\/[^\s/]+@|:\/\/\S*hook/i;

interface Span {
  start: number;
  end: number;
  text: string;
}

interface Found {
  node: Scalar;
  path: Path;
}

/** The files as a client may see them. */
export function masked(files: WorkspaceFiles): WorkspaceFiles {
  const text = files.get(FILE) ?? "";
  const values = scalarsOf(text)
    .filter(isSecret)
    .map(({ node }) => ({ ...spanOf(node, text), text: MASK }));
  const comments = secretCommentsOf(text).map((span, n) => ({ ...span, text: commentMask(n) }));
  const hidden = [...values, ...comments];
  return hidden.length > 0 ? withFile(files, FILE, replace(text, hidden)) : files;
}

/** Puts back, for each mask, what `original` has at the same setting or in the same comment. */
export function unmasked(files: WorkspaceFiles, original: WorkspaceFiles): WorkspaceFiles {
  const [text, source] = [files.get(FILE) ?? "", original.get(FILE) ?? ""];
  if (text === masked(original).get(FILE)) return withFile(files, FILE, source);
  const originals = new Map(
    scalarsOf(source).map(({ path, node }) => [JSON.stringify(path), node]),
  );
  const values = scalarsOf(text).flatMap(({ node, path }) => {
    const secret = node.value === MASK && originals.get(JSON.stringify(path));
    if (!secret) return [];
    const written = spanOf(secret, source).text;
    const isOneLine = !/[\r\n]/.test(written);
    return { ...spanOf(node, text), text: isOneLine ? written : JSON.stringify(secret.value) };
  });
  const hidden = new Map(secretCommentsOf(source).map((span, n) => [commentMask(n), span.text]));
  const comments = commentsOf(text).map((span) => ({
    ...span,
    text: hidden.get(span.text) ?? span.text,
  }));
  return withFile(files, FILE, replace(text, [...values, ...comments]));
}

function commentMask(index: number): string {
  return `# ${MASK} (${index + 1})`;
}

function isSecret({ node, path }: Found): boolean {
  if (typeof node.value !== "string" || ONLY_A_VARIABLE.test(node.value)) return false;
  const isUnder = (keys: string[]) => keys.every((key, n) => key === "*" || key === path[n]);
  return !isEditable({ file: FILE, path }) && !NEVER_SECRET.some(isUnder);
}

/** A scalar with an anchor is listed under each setting that it is the value of. */
function scalarsOf(text: string): Found[] {
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"));
  function within(node: unknown, path: Path): Found[] {
    if (isAlias(node)) return within(node.resolve(document), path);
    if (isSeq(node)) return node.items.flatMap((item, index) => within(item, [...path, index]));
    if (isMap(node)) {
      return node.items.flatMap(({ key, value }) => within(value, [...path, String(key)]));
    }
    return isScalar(node) ? [{ node, path }] : [];
  }
  return within(document.contents, []);
}

function secretCommentsOf(text: string): Span[] {
  return commentsOf(text).filter((comment) => COMMENTED_SECRET.test(comment.text));
}

function commentsOf(text: string): Span[] {
  const scalars = scalarsOf(text).map(({ node }) => spanOf(node, text));
  // A # inside a value starts no comment.
  const blanked = replace(
    text,
    scalars.map((span) => ({ ...span, text: "x".repeat(span.text.length) })),
  );
  return [...blanked.matchAll(/(?<=^|\s)#.*/g)].map(({ 0: comment, index }) => ({
    start: index,
    end: index + comment.length,
    text: comment,
  }));
}

function spanOf({ range }: Scalar, source: string): Span {
  const [start = 0, end = 0] = range ?? [];
  // A block of text ends with a line break, which has to stay.
  const text = source.slice(start, end).trimEnd();
  return { start, end: start + text.length, text };
}

/** Puts each span's `text` in its place. */
function replace(source: string, spans: Span[]): string {
  const distinct = [...new Map(spans.map((span) => [span.start, span])).values()];
  const pieces: string[] = [];
  let at = 0;
  for (const { start, end, text } of distinct.sort((a, b) => a.start - b.start)) {
    pieces.push(source.slice(at, start), text);
    at = end;
  }
  return pieces.join("") + source.slice(at);
}
