import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError, NotFoundError, reportOf } from "../errors.js";
import { fetchPage, readDocumentFile, readPage, walkFolder } from "../files/index.js";
import type { OnProgress } from "../runtime.js";
import type { Store } from "../store/types.js";
import { attributesByPath, attributesIn } from "./attributes.js";
import { type Held, heldSources, isAddress } from "./documents.js";
import { digest } from "./prepare.js";
import { attempt, isJsonLines, readBytes, readingOf, readLines, type Settings } from "./reading.js";
import type { KnowledgeSettings } from "./settings.js";
import type { AddOptions, IndexReport, Knowledge, Origin } from "./types.js";
import type { Reading, Writer } from "./writer.js";

interface IngestDeps {
  store: Store;
  writer: Writer;
  settings: () => KnowledgeSettings;
  dir: string;
}

/** One call of `sync` or `add`. */
interface Run {
  asked: Settings;
  report: IndexReport;
  /** A sync runs at every start, so it reports an unchanged failure without opening the file. */
  retries: boolean;
  onProgress?: OnProgress;
}

/** What lies beside saved pages and Markdown. Any other file that cannot be read is reported. */
const PAGE_ASSET = /\.(?:png|jpe?g|gif|svg|webp|avif|ico|css|js|woff2?|ttf)$/i;

export const emptyReport = (): IndexReport => ({
  indexed: [],
  notices: [],
  unchanged: 0,
  removed: [],
  failed: [],
});

function runOf(options: AddOptions): Run {
  const asked = { rules: [], asked: attributesIn(options), encoding: options.encoding };
  return { asked, report: emptyReport(), retries: true, onProgress: options.onProgress };
}

/** The path from `folder` to something inside it, with forward slashes. */
function inside(folder: string, path: string): string | undefined {
  const steps = relative(folder, path);
  if (steps === ".." || steps.startsWith(`..${sep}`) || isAbsolute(steps)) return undefined;
  return steps.replaceAll(sep, "/");
}

/** A file in the workspace goes by its path from there, so that the workspace can move. */
function nameOfPath(dir: string, path: string): string {
  return inside(dir, path) ?? path;
}

async function readFile(name: string, path: string, settings: Settings): Promise<Reading> {
  if (isJsonLines(path)) return readLines(name, path, settings);
  return readingOf(name, await readDocumentFile(path, { encoding: settings.encoding }), settings);
}

export function createIngest(deps: IngestDeps): Pick<Knowledge, "sync" | "add" | "upload"> {
  const { store, writer, settings, dir } = deps;
  const folder = join(dir, "knowledge");

  function placeOf(path: string, run: Run): { origin: Origin; settings: Settings } {
    const file = inside(folder, path);
    if (file === undefined) return { origin: "added", settings: run.asked };
    const { encoding, asked } = run.asked;
    if (encoding || Object.keys(asked).length > 0) {
      throw new InputError("synced_file", `The next sync of ${file} would undo these options.`, {
        fix: "Files in knowledge/ take theirs from front matter, or knowledge.paths in rapport.yaml.",
      });
    }
    const rules = attributesByPath(settings().paths, file);
    return { origin: "folder", settings: { rules, asked } };
  }

  async function indexFile(path: string, held: Held | undefined, run: Run): Promise<void> {
    const name = nameOfPath(dir, path);
    const place = placeOf(path, run);
    const state = await stat(path).catch(() => undefined);
    const stamp = digest(state?.size, state?.mtimeMs, state?.ctimeMs, place.settings);
    if (held?.stamp === stamp && !(held.failure && run.retries)) {
      run.report.unchanged += held.indexed.length;
      if (held.failure) run.report.failed.push({ document: name, error: held.failure });
      return;
    }
    const reading = await attempt(() => readFile(name, path, place.settings));
    await writer.save({ name, id: name, origin: place.origin, stamp }, reading, run.report);
  }

  async function indexFiles(paths: string[], held: Map<string, Held>, run: Run): Promise<void> {
    const { indexed } = run.report;
    const before = indexed.length;
    for (const [index, path] of paths.entries()) {
      await indexFile(path, held.get(nameOfPath(dir, path)), run);
      const progress = { label: "Reading files", done: index + 1, total: paths.length };
      if (indexed.length > before) run.onProgress?.(progress);
    }
  }

  async function indexFolder(root: string, run: Run): Promise<void> {
    const held = await heldSources(store.db);
    const walk = existsSync(root) ? await walkFolder(root) : { files: [], problems: [] };
    const paths = walk.files
      .filter((file) => !PAGE_ASSET.test(file))
      .map((file) => join(root, file));
    await indexFiles(paths, held, run);
    for (const { path, message } of walk.problems) {
      const document = nameOfPath(dir, join(root, path));
      run.report.failed.push({ document, error: { code: "file_unreadable", message } });
    }

    const listed = new Set(paths);
    const unreadable = walk.problems.map(({ path }) => join(root, path));
    const isDeleted = (path: string): boolean =>
      !listed.has(path) &&
      inside(root, path) !== undefined &&
      (!existsSync(path) || inside(folder, path) !== undefined) &&
      unreadable.every((problem) => inside(problem, path) === undefined);
    for (const [name, source] of held) {
      if (!source.isFile || !isDeleted(resolve(dir, name))) continue;
      await writer.remove(source.ids);
      run.report.removed = run.report.removed.concat(source.indexed);
    }
  }

  async function indexPath(path: string, run: Run): Promise<void> {
    if (!existsSync(path)) {
      throw new NotFoundError("file_not_found", `${path} does not exist.`, {
        fix: "Check the path.",
      });
    }
    if ((await stat(path)).isDirectory()) return indexFolder(path, run);
    const name = nameOfPath(dir, path);
    await indexFile(path, (await heldSources(store.db, name)).get(name), run);
  }

  /** Only whoever runs the machine adds by address, so the team's own intranet is allowed. */
  async function indexPage(url: string, run: Run): Promise<void> {
    const reading = await attempt(async () => {
      const page = await fetchPage(url, { allowPrivate: true });
      return readingOf(url, await readPage(page), run.asked);
    });
    await writer.save({ name: url, id: url, origin: "added", stamp: "" }, reading, run.report);
  }

  return {
    async sync({ onProgress } = {}) {
      const run = { ...runOf({ onProgress }), retries: false };
      await indexFolder(folder, run);
      return run.report;
    },

    async add(sources, options = {}) {
      const run = runOf(options);
      for (const source of sources) {
        try {
          await (isAddress(source) ? indexPage(source, run) : indexPath(resolve(source), run));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          run.report.failed.push({ document: source, error: reportOf(error) });
        }
      }
      return run.report;
    },

    async upload(name, bytes, options = {}) {
      const run = runOf(options);
      const file = basename(name.replaceAll("\\", "/")).replace(/\p{Cc}/gu, "");
      const id = `upload:${file.slice(-200)}`;
      const reading = await attempt(() => readBytes(id, file, bytes, run.asked));
      await writer.save({ name: id, id, origin: "upload", stamp: "" }, reading, run.report);
      return run.report;
    },
  };
}
