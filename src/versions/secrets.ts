import { isAlias, isMap, isScalar, isSeq, parseDocument, type Scalar } from "yaml";
import type { WorkspaceFiles } from "../workspace/index.js";
import { isEditable } from "./editable.js";
import type { Path } from "./types.js";
import { withFile } from "./values.js";

export const MASK = "••••••";

/** The only file whose settings take secrets. */
const FILE = "rapport.yaml";

/** Among the settings that only files may set, all text is masked but these. */
const NEVER_SECRET =
  /^(server\.(url|trustedProxies)|tools\.(commands|folder|web\.allowPrivate)|tools\.http\.[^.]+\.(purpose|method|parameters)|webhooks\.\d+\.events|models\.\w+\.(fallback\.)?(provider|model|keyEnv)|(messaging|alerts\.to)\.[^.]+\.(type|agent|language|from))(\.|$)/;
const ONLY_A_VARIABLE = /^(Bearer |Basic )?\$\{[A-Z_][A-Z0-9_]*\}$/;

interface Found {
  node: Scalar;
  path: Path;
}

/** The files as a client may see them. */
export function masked(files: WorkspaceFiles): WorkspaceFiles {
  const text = files.get(FILE) ?? "";
  const secrets = scalarsOf(text).filter(isSecret);
  return secrets.length > 0
    ? withFile(
        files,
        FILE,
        replace(text, secrets, () => MASK),
      )
    : files;
}

/** Puts back, for each mask, what `original` has at the same setting. */
export function unmasked(files: WorkspaceFiles, original: WorkspaceFiles): WorkspaceFiles {
  const [text, source] = [files.get(FILE) ?? "", original.get(FILE) ?? ""];
  if (text === masked(original).get(FILE)) return withFile(files, FILE, source);
  const originals = new Map(
    scalarsOf(source).map(({ path, node }) => [JSON.stringify(path), node]),
  );
  const masks = scalarsOf(text).filter(({ node }) => node.value === MASK);
  const restored = replace(text, masks, ({ path }) => {
    const node = originals.get(JSON.stringify(path));
    if (!node?.range) return MASK;
    const written = source.slice(node.range[0], node.range[1]);
    return /[\r\n]/.test(written) ? JSON.stringify(node.value) : written;
  });
  return withFile(files, FILE, restored);
}

function isSecret({ node, path }: Found): boolean {
  if (typeof node.value !== "string" || ONLY_A_VARIABLE.test(node.value)) return false;
  return !isEditable({ file: FILE, path }) && !NEVER_SECRET.test(path.join("."));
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

function replace(text: string, scalars: Found[], by: (found: Found) => string): string {
  const byStart = new Map(scalars.map((found) => [found.node.range?.[0] ?? 0, found]));
  let result = text;
  for (const [start, found] of [...byStart].sort(([a], [b]) => b - a)) {
    // A block of text ends with a line break, which has to stay.
    const length = text.slice(start, found.node.range?.[1]).trimEnd().length;
    result = result.slice(0, start) + by(found) + result.slice(start + length);
  }
  return result;
}
