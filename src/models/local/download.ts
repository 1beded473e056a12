import { createHash } from "node:crypto";
import { constants, createReadStream, existsSync } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, ServiceError } from "../../errors.js";
import { fetchService } from "../../http.js";

const STALL_MS = 60_000;
const MAX_RESUMES = 20;

export interface Download {
  url: string;
  path: string;
  /** Left out, the checksum that the hub states, as it does for every large file. */
  sha256?: string;
  signal: AbortSignal;
  onBytes(done: number, total: number | undefined): void;
}

/** `path` appears only once it is whole and checked. False where the hub has no such file. */
export async function download(request: Download): Promise<boolean> {
  const { url, path } = request;
  if (existsSync(path)) return true;
  const sha256 = request.sha256 ?? (await statedChecksum(request));
  const partial = `${path}.part`;
  await mkdir(dirname(path), { recursive: true });
  // Without a checksum nothing would show that old bytes belong to another version of the file.
  if (!sha256) await rm(partial, { force: true });
  const resumed = existsSync(partial);

  if (!(await fillResuming(partial, request))) {
    await rm(partial, { force: true });
    return false;
  }
  if (sha256 && (await checksumOf(partial)) !== sha256) {
    await rm(partial);
    if (resumed) return download(request);
    throw new ServiceError("model_checksum", `${url} does not have the expected checksum.`, {
      fix: "If HF_ENDPOINT names a mirror, try another.",
    });
  }
  await rename(partial, path);
  return true;
}

export async function checksumOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
  return hash.digest("hex");
}

async function statedChecksum({ url, signal }: Download): Promise<string | undefined> {
  const { headers } = await fetchService(url, {
    method: "HEAD",
    redirect: "manual",
    signal: AbortSignal.any([signal, AbortSignal.timeout(STALL_MS)]),
  }).catch((error: unknown) => {
    throw unreachable(url, error);
  });
  return /\b[\da-f]{64}\b/.exec(headers.get("x-linked-etag") ?? headers.get("etag") ?? "")?.[0];
}

/** Goes on for as long as each try adds something. */
async function fillResuming(partial: string, request: Download): Promise<boolean> {
  const file = await open(partial, constants.O_RDWR | constants.O_CREAT);
  try {
    for (let resumes = 0; ; resumes++) {
      const { size } = await file.stat();
      try {
        return await fill(file, size, request);
      } catch (error) {
        const fromDisk = error instanceof Error && "syscall" in error;
        if (fromDisk || request.signal.aborted) throw error;
        const grew = (await file.stat()).size > size;
        if (!grew || resumes === MAX_RESUMES) throw unreachable(request.url, error);
      }
    }
  } finally {
    await file.close();
  }
}

async function fill(file: FileHandle, from: number, request: Download): Promise<boolean> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error("it stopped sending")), STALL_MS);
  try {
    const response = await fetchService(request.url, {
      headers: { "accept-encoding": "identity", ...(from > 0 && { range: `bytes=${from}-` }) },
      signal: AbortSignal.any([request.signal, stalled.signal]),
    });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      // 416: all of it is here already. The hub answers 401 for a model that does not exist.
      if (response.status === 416) return true;
      if (response.status === 404 || response.status === 401) return false;
      throw new Error(`it answered HTTP ${response.status}`);
    }
    let position = response.status === 206 ? from : 0;
    const length = Number(response.headers.get("content-length"));
    const total = length > 0 ? position + length : undefined;
    for await (const chunk of response.body) {
      timer.refresh();
      await file.write(chunk, 0, chunk.length, position);
      position += chunk.length;
      request.onBytes(position, total);
    }
    return true;
  } finally {
    clearTimeout(timer);
  }
}

function unreachable(url: string, error: unknown): ServiceError {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const reason = messageOf(cause) || "no connection";
  const problem = `The model hub at ${new URL(url).origin} could not be reached (${reason}).`;
  return new ServiceError("hub_unreachable", problem, {
    fix: "Check the network, or name a mirror in HF_ENDPOINT, then run `rapport models pull`.",
    retryable: true,
    cause: error,
  });
}
