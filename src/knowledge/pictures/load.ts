import { unescape as decodePercents } from "node:querystring";
import { batchesOf } from "../../batches.js";
import { messageOf } from "../../errors.js";
import {
  type FetchOptions,
  fetchPage,
  limits,
  type Picture,
  redrawPicture,
} from "../../files/index.js";
import type { Reading } from "../source.js";
import { nothingBeside, type ReadBeside } from "./places.js";

/** Where a document is, and so where its pictures may be. An upload is nowhere. */
export interface Place {
  beside?: ReadBeside;
  /** The address that was added, and the one at which its redirects ended. */
  page?: { added: string; url: string };
  /** A crawl fetches pictures itself, at its own pace and under its own guard. */
  download?(address: string, bounds: FetchOptions): Promise<Uint8Array>;
}

const AT_ONCE = 4;
const FETCH_MS = 10_000;
/** For all of a document's pictures, so that a dead host cannot hold up a sync for long. */
const ALL_FETCHES_MS = 30_000;

function bytesOfDataUrl(src: string): Uint8Array {
  const comma = src.indexOf(",");
  const encoding = /;base64$/i.test(src.slice(0, comma)) ? "base64" : "utf8";
  return Buffer.from(decodePercents(src.slice(comma + 1)), encoding);
}

/** Of private addresses, only the very server whose page was added is asked for a picture. */
function ownServer({ page }: Place): string[] {
  if (!page) return [];
  const { hostname, port, protocol } = new URL(page.added);
  return [`${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
}

async function bytesAt(src: string, place: Place, signal: AbortSignal): Promise<Uint8Array> {
  if (/^data:/i.test(src)) return bytesOfDataUrl(src);
  const { page, beside = nothingBeside } = place;
  if (!page && !/^(?:https?:)?\/\//i.test(src)) return beside(src);
  const address = page ? new URL(src, page.url).href : src.replace(/^\/\//, "https://");
  const bounds = { maxBytes: limits.pictureBytes, timeoutMs: FETCH_MS, signal };
  if (place.download) return place.download(address, bounds);
  return (await fetchPage(address, { ...bounds, allowPrivate: ownServer(place) })).bytes;
}

/** A notice quotes neither a picture's data nor the password in its address. */
const nameOf = (src: string): string =>
  src
    .replace(/^(data:[^;,]*).*/is, "$1")
    .replace(/\/\/[^/]*@/, "//…@")
    .slice(0, 200);

/** Loads the pictures that a document names. One that cannot be read becomes a notice. */
export async function withPictures(id: string, reading: Reading, place: Place): Promise<Reading> {
  // A new staff-only mark must not wait for a slow host, so only the file's own pictures are kept.
  const isInside = (src: string) => reading.embedded?.has(src) || /^data:/i.test(src);
  const sources = reading.drafts.flatMap(({ blocks, attributes }) =>
    blocks
      .flatMap(({ pictures = [] }) => pictures.map(({ src }) => src))
      .filter((src) => !attributes.staffOnly || isInside(src)),
  );
  const named = [...new Set(sources)];
  if (named.length === 0) return reading;

  const notices = [...(reading.notices ?? [])];
  if (named.length > limits.pictures) {
    notices.push(`${id}: only the first ${limits.pictures} of ${named.length} pictures were read.`);
  }
  const pictures = new Map<string, Picture>();
  const signal = AbortSignal.timeout(ALL_FETCHES_MS);
  async function load(src: string): Promise<string[]> {
    try {
      const bytes = reading.embedded?.get(src) ?? (await bytesAt(src, place, signal));
      const picture = await redrawPicture(bytes);
      if (picture) pictures.set(src, picture);
      return [];
    } catch (error) {
      return [`${id}: the picture "${nameOf(src)}" was left out. ${messageOf(error)}`];
    }
  }
  for (const batch of batchesOf(named.slice(0, limits.pictures), AT_ONCE)) {
    notices.push(...(await Promise.all(batch.map(load))).flat());
  }
  return { ...reading, notices, drafts: reading.drafts.map((draft) => ({ ...draft, pictures })) };
}
