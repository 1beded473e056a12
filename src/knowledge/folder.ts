import { existsSync, type Stats, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { ErrorReport } from "../errors.js";
import { READER_VERSION, readFileBytes, walkFolder } from "../files/index.js";
import { pacer } from "../pacing.js";
import type { Store } from "../store/types.js";
import type { ChangeLog } from "./changes.js";
import { type Held, heldSources } from "./documents.js";
import type { Attributes } from "./marks/attributes.js";
import { withFolderStamp } from "./marks/in-folders.js";
import {
  attributesByPath,
  compileRules,
  noticesOfIdleRules,
  type PathRule,
} from "./marks/path-rules.js";
import { restrictDocuments } from "./marks/stored.js";
import { inside, nameOfPath } from "./names.js";
import { withPictures } from "./pictures/load.js";
import { filesBeside, isStampCurrent } from "./pictures/places.js";
import { digest } from "./prepare.js";
import { attempt, readBytes, type Settings } from "./reading.js";
import { isJsonLines, readLines } from "./reading-lines.js";
import type { KnowledgeSettings } from "./settings.js";
import type { Reading, Source } from "./source.js";
import type { AddOptions, IndexReport, SyncOptions } from "./types.js";
import type { Writer } from "./writer.js";

export interface IngestDeps {
  store: Store;
  log: ChangeLog;
  writer: Writer;
  settings: () => KnowledgeSettings;
  dir: string;
}

/** One call of `sync` or `add`. */
export interface Run extends SyncOptions, Pick<AddOptions, "encoding"> {
  asked: Attributes;
  report: IndexReport;
  /** A sync runs at every start, so it reports an unchanged failure without opening the file. */
  retries: boolean;
}

/** A file as a look at the folder finds it, unopened. */
interface Listed {
  path: string;
  source: Source;
  settings: Settings;
  changedAt: number;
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

/** Blocking, because a server looks at every file every few seconds, and this way is far quicker. */
function stateOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading the file will name the cause.
    return undefined;
  }
}

function readFile({ path, source, settings }: Listed): Promise<Reading> {
  return attempt(async () =>
    isJsonLines(path)
      ? readLines(source.name, path, settings)
      : readBytes(source.id, path, await readFileBytes(path), settings),
  );
}

/** A file that waits gets a stamp of its own, so that it is read again once the settings are mended. */
const waiting = (source: Source): Source => ({ ...source, stamp: `${source.stamp} waiting` });

function whyItWaits({ name }: Source): ErrorReport {
  const message = `${name} waits until the settings are mended, as they may hold a rule for it.`;
  return { code: "settings_refused", message };
}

function countUnchanged({ indexed, failure }: Held, { name }: Source, report: IndexReport): void {
  report.unchanged += indexed.length;
  if (failure) report.failed.push({ document: name, error: failure });
}

/** Indexes the files on this machine's disk. */
export function createFileIndexer({ store, log, writer, settings, dir }: IngestDeps) {
  const folder = join(dir, "knowledge");

  function describeFile(path: string, rules: PathRule[], run: Run): Listed {
    const name = nameOfPath(dir, path);
    const file = inside(folder, path);
    const state = stateOf(path);
    const settings = { rules: file ? attributesByPath(rules, file) : [], encoding: run.encoding };
    const stamp = digest(
      READER_VERSION,
      state?.size,
      state?.mtimeMs,
      state?.ctimeMs,
      settings,
      run.asked,
    );
    const origin = file ? "folder" : "added";
    const source = { name, id: name, origin, stamp, asked: run.asked } as const;
    return { path, source, settings, changedAt: state?.ctimeMs ?? 0 };
  }

  function isUnchanged({ stamp }: Held, source: Source, refused: boolean): boolean {
    return (
      isStampCurrent(stamp, source.stamp, isStaffOnly) ||
      (refused && stamp === waiting(source).stamp)
    );
  }

  /** Counts the files that need no reading, and returns the others. */
  async function dueAmong(paths: string[], run: Run, refused: boolean): Promise<Listed[]> {
    const [only] = paths.length === 1 ? paths : [];
    const sources = await heldSources(store.db, only && nameOfPath(dir, only));
    const rules = compileRules(settings().paths);
    const due: Listed[] = [];
    const pace = pacer();
    for (const path of paths) {
      const file = describeFile(path, rules, run);
      const held = sources.get(file.source.name);
      if (held && isUnchanged(held, file.source, refused) && !(held.failure && run.retries)) {
        countUnchanged(held, file.source, run.report);
      } else due.push(file);
      await pace();
    }
    // An edit to an indexed file may be a new mark, and the latest is the likeliest to be awaited.
    const urgency = ({ source, changedAt }: Listed): number =>
      sources.get(source.name)?.indexed.length ? changedAt : 0;
    return run.stopAfterMs === undefined ? due : due.sort((a, b) => urgency(b) - urgency(a));
  }

  function isStaffOnly(path: string): boolean {
    const file = inside(folder, path);
    const rules = file ? attributesByPath(compileRules(settings().paths), file) : [];
    return rules.some(({ staffOnly }) => staffOnly);
  }

  async function saveFile({ path, source }: Listed, text: Reading, root: string, run: Run) {
    const files = filesBeside(path, source.origin === "folder" ? folder : root, isStaffOnly);
    const reading = await withPictures(source.id, text, { beside: files.read });
    await writer.save({ ...source, stamp: files.stamp(source.stamp) }, reading, run.report);
  }

  /** `root` is the folder that was added, outside which no picture is read. */
  async function indexFiles(
    paths: string[],
    root: string,
    run: Run,
    refused = false,
  ): Promise<void> {
    const { report, stopAfterMs } = run;
    const due = await dueAmong(paths, run, refused);
    const started = performance.now();
    for (const [index, file] of due.entries()) {
      if (index > 0 && performance.now() - started >= (stopAfterMs ?? Infinity)) {
        report.unfinished = true;
        return;
      }
      const place = inside(folder, file.path) ?? inside(dirname(root), file.path) ?? "";
      const reading = withFolderStamp(await readFile(file), place);
      if (refused)
        await writer.postpone(waiting(file.source), reading, whyItWaits(file.source), report);
      else await saveFile(file, reading, root, run);
      const progress = { label: "Reading files", done: index + 1, total: due.length };
      if (report.indexed.length > 0) run.onProgress?.(progress);
    }
  }

  /** A line may have moved to a file that was read while its id was still taken. */
  async function indexFreedIds(
    paths: string[],
    root: string,
    run: Run,
    refused: boolean,
  ): Promise<void> {
    const { report } = run;
    const again = { ...run, report: emptyReport() };
    const files = paths.filter(isJsonLines);
    await indexFiles(files, root, again, refused);
    const names = new Set(files.map((path) => nameOfPath(dir, path)));
    const returned = new Set(again.report.indexed.map(({ id }) => id));
    report.indexed = report.indexed.concat(again.report.indexed);
    report.removed = report.removed.filter((id) => !returned.has(id));
    report.failed = report.failed.filter(({ document }) => !names.has(document));
    report.failed.push(...again.report.failed);
  }

  /** A new staff-only rule holds at once, however long its files take to read again. */
  async function applyStaffRules(held: Map<string, Held>, rules: PathRule[]): Promise<void> {
    const staffRules = rules.filter(({ attributes }) => attributes.staffOnly);
    for (const [name, { origin, published }] of held) {
      if (origin !== "folder" || published.length === 0) continue;
      if (!staffRules.some((rule) => rule.covers(name.replace("knowledge/", "")))) continue;
      await store.write((tx) => restrictDocuments(tx, log, published, { staffOnly: true }));
    }
  }

  /** An unmounted volume or a bad checkout looks just like this, so it removes nothing. */
  function reportMissingFolder(held: Map<string, Held>, report: IndexReport): void {
    if (![...held.values()].some(({ origin }) => origin === "folder")) return;
    const fix = "Put it back, or make it anew and empty to remove them.";
    const message = `${folder} is missing, so its documents stay as they were. ${fix}`;
    report.failed.push({ document: "knowledge/", error: { code: "folder_missing", message } });
  }

  async function indexFolder(root: string, run: Run): Promise<void> {
    const { report } = run;
    const held = await heldSources(store.db);
    const hasFolder = existsSync(folder);
    const isMissing = root === folder && !hasFolder;
    const walk = isMissing ? { files: [], problems: [] } : await walkFolder(root);
    // Asked after the walk, so that a rule that was saved before a file is never missed.
    const refusal = await run.refusedSettings?.();
    const refused = refusal !== undefined;
    if (root === folder) {
      const rules = compileRules(settings().paths);
      const pending = refusal?.staffPaths.map((path) => ({ path, staffOnly: true })) ?? [];
      await applyStaffRules(held, [...rules, ...compileRules(pending)]);
      if (isMissing) return reportMissingFolder(held, report);
      report.notices.push(...noticesOfIdleRules(rules, walk.files));
    }

    const paths = walk.files
      .filter((file) => !PAGE_ASSET.test(file))
      .map((file) => join(root, file));
    const listed = new Set(paths);
    const unreadable = walk.problems.map(({ path }) => join(root, path));
    const isDeleted = (path: string): boolean =>
      !listed.has(path) &&
      inside(root, path) !== undefined &&
      (inside(folder, path) === undefined ? !existsSync(path) : hasFolder) &&
      unreadable.every((problem) => inside(problem, path) === undefined);
    // Removals go first, so that a file that was moved finds its ids free and its mark waiting.
    const deleted = [...held].filter(
      ([name, { isFile }]) => isFile && isDeleted(resolve(dir, name)),
    );
    await writer.remove(deleted.flatMap(([, { ids }]) => ids));
    report.removed = report.removed.concat(deleted.flatMap(([, { indexed }]) => indexed));

    const removedBefore = report.removed.length;
    await indexFiles(paths, root, run, refused);
    if (report.removed.length > removedBefore) await indexFreedIds(paths, root, run, refused);
    for (const { path, message } of walk.problems) {
      const document = nameOfPath(dir, join(root, path));
      report.failed.push({ document, error: { code: "file_unreadable", message } });
    }
  }

  return { folder, indexFiles, indexFolder };
}
