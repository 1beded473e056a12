import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { Readable } from "node:stream";
import { InputError, NotFoundError, reportOf } from "../errors.js";
import { fetchPage, readPage } from "../files/index.js";
import { attributesIn } from "./attributes.js";
import { isAddress } from "./documents.js";
import { createFileIndexer, emptyReport, type IngestDeps, type Run } from "./folder.js";
import { markAhead } from "./marks/marking.js";
import { inside } from "./names.js";
import { withPictures } from "./pictures/load.js";
import { attempt, readBytes, readingOf } from "./reading.js";
import { isJsonLines, readLines } from "./reading-lines.js";
import { select } from "./selection.js";
import type { AddOptions, Knowledge } from "./types.js";

function runOf(options: AddOptions): Run {
  const { encoding, onProgress } = options;
  return {
    asked: attributesIn(options),
    encoding,
    onProgress,
    report: emptyReport(),
    retries: true,
  };
}

const hasMarks = ({ asked }: Run): boolean => Object.keys(asked).length > 0;

export function createIngest(deps: IngestDeps): Pick<Knowledge, "sync" | "add" | "upload"> {
  const { store, writer, dir } = deps;
  const { folder, indexFiles, indexFolder } = createFileIndexer(deps);

  async function applyOptions(name: string, run: Run): Promise<void> {
    if (hasMarks(run)) await markAhead(deps, await select(store.db, dir, name), run.asked);
  }

  async function indexPath(path: string, run: Run): Promise<void> {
    const touchesFolder = (inside(folder, path) ?? inside(path, folder)) !== undefined;
    if (touchesFolder && (run.encoding || hasMarks(run))) {
      throw new InputError("synced_file", `The next sync of ${path} would undo these options.`, {
        fix: "Files in knowledge/ take theirs from front matter, or knowledge.paths in rapport.yaml.",
      });
    }
    await applyOptions(path, run);
    if (!existsSync(path)) {
      throw new NotFoundError("file_not_found", `${path} does not exist.`, {
        fix: "Check the path.",
      });
    }
    await ((await stat(path)).isDirectory()
      ? indexFolder(path, run)
      : indexFiles([path], dirname(path), run));
  }

  /** Only whoever runs the machine adds by address, so the team's own intranet is allowed. */
  async function indexPage(url: string, run: Run): Promise<void> {
    await applyOptions(url, run);
    const reading = await attempt(async () => {
      const page = await fetchPage(url, { allowPrivate: true });
      const text = await readingOf(url, await readPage(page), page.bytes, { rules: [] });
      return withPictures(url, text, { page: { added: url, url: page.url } });
    });
    const source = { name: url, id: url, origin: "added", stamp: "", asked: run.asked } as const;
    await writer.save(source, reading, run.report);
  }

  return {
    async sync(options = {}) {
      const run = { ...options, asked: {}, report: emptyReport(), retries: false };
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
      await applyOptions(id, run);
      const settings = { rules: [], encoding: run.encoding };
      const reading = isJsonLines(file)
        ? await attempt(() => readLines(file, Readable.from([Buffer.from(bytes)]), settings))
        : await withPictures(id, await readBytes(id, file, bytes, settings), {});
      const source = { name: id, id, origin: "upload", stamp: "", asked: run.asked } as const;
      await writer.save(source, reading, run.report);
      return run.report;
    },
  };
}
