import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { InputError, TooLargeError } from "../errors.js";
import { describeSize, limits, MB } from "./limits.js";
import { encryptedFile } from "./problems.js";

export interface Archive {
  has(part: string): boolean;
  open(part: string): Promise<Readable>;
  close(): void;
}

const COMPOUND_FILE = "d0cf11e0a1b11ae1";

/** Office wraps a file with a password in the container that its old formats used. */
async function refuseCompoundFile(source: string | Buffer, name: string): Promise<void> {
  const head =
    typeof source === "string" ? await buffer(createReadStream(source, { end: MB })) : source;
  if (head.toString("hex", 0, 8) !== COMPOUND_FILE) return;
  if (head.includes("EncryptionInfo", 0, "utf16le")) throw encryptedFile(name);
  throw new InputError(
    "file_unsupported",
    `${name} is in an old Office format, or is encrypted with a password.`,
    { fix: "Save it as .docx, .pptx or .xlsx, without a password." },
  );
}

async function listParts(zip: yauzl.ZipFile, name: string, maxUnpacked: number) {
  const parts = new Map<string, yauzl.Entry>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw encryptedFile(name);
    unpacked += entry.uncompressedSize;
    if (unpacked > maxUnpacked || zip.entryCount > limits.archiveEntries) {
      const limit = `${describeSize(maxUnpacked)} or ${limits.archiveEntries} parts`;
      throw new TooLargeError("archive_too_large", `${name} unpacks to more than ${limit}.`, {
        fix: "Split it into smaller files.",
      });
    }
    parts.set(entry.fileName, entry);
  }
  return parts;
}

/** Opens the zip of an Office file, by path or in memory. Nothing is unpacked yet. */
export async function openArchive(
  source: string | Buffer,
  name: string,
  maxUnpacked: number,
): Promise<Archive> {
  await refuseCompoundFile(source, name);
  const zip = await (typeof source === "string"
    ? yauzl.openPromise(source, { autoClose: false })
    : yauzl.fromBufferPromise(source));
  const parts = await listParts(zip, name, maxUnpacked).catch((error) => {
    zip.close();
    throw error;
  });

  async function open(part: string): Promise<Readable> {
    const entry = parts.get(part);
    if (!entry) throw new Error(`it has no part ${part}`);
    return zip.openReadStreamPromise(entry);
  }

  return { has: (part) => parts.has(part), open, close: () => zip.close() };
}
