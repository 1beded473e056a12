import { statSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import { InputError } from "../../errors.js";
import { readFileBytes } from "../../files/index.js";
import { inside } from "../names.js";

/** Reads the picture at a path that a document gives. */
export type ReadBeside = (src: string) => Promise<Uint8Array>;

type IsStaffOnly = (path: string) => boolean;

const refusal = (why: string) => new InputError("picture_unreadable", why);
const OUTSIDE = "It is outside the folder that was added.";

export const nothingBeside: ReadBeside = async () => {
  throw refusal("An upload has no files beside it. Embed the picture, or use knowledge/.");
};

function stampLine(path: string, isStaffOnly: IsStaffOnly): string {
  if (isStaffOnly(path)) return `staff-only ${path}`;
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return `${size},${mtimeMs},${ctimeMs} ${path}`;
  } catch {
    return `missing ${path}`;
  }
}

/** A document's stamp is followed by a line for each picture file, so that a new picture is noticed. */
export function isStampCurrent(held: string, own: string, isStaffOnly: IsStaffOnly): boolean {
  const [first, ...pictures] = held.split("\n");
  const isCurrent = (line: string) =>
    line === stampLine(line.slice(line.indexOf(" ") + 1), isStaffOnly);
  return first === own && pictures.every(isCurrent);
}

/** The picture files that the document at `path` may show: those under `root`, unless staff-only. */
export function filesBeside(path: string, root: string, isStaffOnly: IsStaffOnly) {
  const stampLines = new Set<string>();

  /** A link may not lead out either, though the document's own folder may be a linked one. */
  async function checkLinks(file: string): Promise<void> {
    const real = await realpath(file).catch(() =>
      Promise.reject(refusal("There is no such file.")),
    );
    const fromRoot = inside(await realpath(root), real);
    if (!fromRoot && !inside(await realpath(dirname(path)), real)) throw refusal(OUTSIDE);
    if (isStaffOnly(file) || (fromRoot && isStaffOnly(join(root, fromRoot)))) {
      throw refusal("A rule in knowledge.paths makes it staff-only.");
    }
  }

  const read: ReadBeside = async (src) => {
    const name = decodePercents(src.replace(/[?#].*/s, "")).replaceAll("\\", "/");
    const file = join(name.startsWith("/") ? root : dirname(path), name);
    if (!inside(root, file) || /\p{Cc}/u.test(file)) throw refusal(OUTSIDE);
    stampLines.add(stampLine(file, isStaffOnly));
    await checkLinks(file);
    return readFileBytes(file);
  };

  return { read, stamp: (own: string): string => [own, ...stampLines].join("\n") };
}
