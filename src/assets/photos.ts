import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { InputError } from "../errors.js";
import { readTable, walkFolder } from "../files/index.js";
import type { Models } from "../models/types.js";
import { dot } from "../search/index.js";
import { isStopTerm, terms } from "../text/index.js";
import type { AssetBackend } from "./types.js";

/** From here up, a caption is about the subject; below it, a card is more honest than a near miss. */
const MATCH = { words: 0.6, cosine: 0.5 };
const CAPTIONS = {
  columns: {
    file: ["file", "photo", "文件", "图片"],
    caption: ["caption", "description", "说明", "描述"],
    scope: ["scope", "范围"],
  },
  required: ["file", "caption"],
} as const;

interface Photo {
  file: string;
  caption: string;
  scope?: string | undefined;
}

/** The team's own photos, in the workspace's photos/ folder. */
export function photoBackend(dir: string, models: Pick<Models, "embedder">): AssetBackend {
  const folder = join(dir, "photos");
  return {
    name: "photos",
    async make(request) {
      if (request.type !== "image" || !existsSync(folder)) return undefined;
      const photos = (await listPhotos(folder)).filter(
        ({ scope }) => !scope || scope === request.scope,
      );
      const likeness = await likenesses(request.subject ?? request.prompt, photos, models);
      const best = Math.max(...likeness);
      const photo = photos[likeness.indexOf(best)];
      if (!photo || best < 1) return undefined;
      const bytes = await readFile(join(folder, photo.file));
      return { kind: "photo", bytes, mediaType: "image/jpeg", alt: photo.caption };
    },
  };
}

/** A photo may have a row in each language. One with no row goes by its file's name. */
async function listPhotos(folder: string): Promise<Photo[]> {
  const files = (await walkFolder(folder)).files.filter((file) =>
    /\.(jpe?g|png|webp)$/i.test(file),
  );
  const table = join(folder, "captions.csv");
  const captioned: Photo[] = [];
  for await (const { line, values, error } of existsSync(table) ? readTable(table, CAPTIONS) : []) {
    const { file = "", caption = "", scope } = values;
    const problem = error ?? (files.includes(file) ? undefined : `there is no photo "${file}".`);
    if (problem)
      throw new InputError("bad_caption", `photos/captions.csv, line ${line}: ${problem}`);
    captioned.push({ file, caption, scope });
  }
  const named = files
    .filter((file) => !captioned.some((photo) => photo.file === file))
    .map((file) => ({ file, caption: parse(file).name.replace(/[-_]+/g, " ") }));
  return [...captioned, ...named];
}

/** As a multiple of what a match needs. */
async function likenesses(
  subject: string,
  photos: Photo[],
  models: Pick<Models, "embedder">,
): Promise<number[]> {
  const captions = photos.map(({ caption }) => caption);
  const [wanted, ...vectors] = (await models.embedder()?.embed([subject, ...captions])) ?? [];
  return captions.map((caption, index) => {
    const vector = vectors[index];
    const cosine = wanted && vector ? dot(wanted, vector) : 0;
    return Math.max(sharedTerms(subject, caption) / MATCH.words, cosine / MATCH.cosine);
  });
}

/** The share of the shorter text's terms that the other has too. */
function sharedTerms(a: string, b: string): number {
  const termsOf = (text: string): Set<string> =>
    new Set(terms(text).filter((term) => !isStopTerm(term)));
  const [first, second] = [termsOf(a), termsOf(b)];
  const shared = [...first].filter((term) => second.has(term)).length;
  return shared / Math.max(1, Math.min(first.size, second.size));
}
