import { TooLargeError } from "../errors.js";

export const MB = 1024 * 1024;

/** Stated in docs/files.md. */
export const limits = {
  documentBytes: 50 * MB,
  textDocumentBytes: 20 * MB,
  unpackedDocumentBytes: 200 * MB,
  documentSeconds: 120,
  pages: 2000,
  scannedPages: 100,
  documentHeapMb: 2048,
  tableBytes: 1024 * MB,
  unpackedTableBytes: 2048 * MB,
  archiveEntries: 10_000,
  columns: 1000,
  rowCharacters: 1_000_000,
  pageBytes: 10 * MB,
  pictures: 100,
  pictureBytes: 10 * MB,
  picturePixels: 50_000_000,
  /** A picture with a side no longer than this is an icon, a rule or a tracking pixel. */
  iconPixels: 64,
};

export function describeSize(bytes: number): string {
  return bytes < MB ? `${bytes} bytes` : `${Math.ceil((bytes / MB) * 10) / 10} MB`;
}

export function checkSize(name: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new TooLargeError(
    "file_too_large",
    `${name} is ${describeSize(bytes)}, over the limit of ${describeSize(limit)}.`,
    { fix: "Split it into smaller files." },
  );
}
