import { mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { centringSchema } from "./centring.js";

/** Written last, so an entry that has one is whole. */
const MANIFEST = "manifest.json";
const LOCK_EXPIRES_MS = 20_000;

const manifestSchema = z.object({
  id: z.string(),
  /** Paths are relative to the entry where they lie inside it, so that a cache can be moved. */
  onnx: z.string(),
  onnxBytes: z.number(),
  tokenizer: z.string(),
  maxTokens: z.number(),
  pooling: z.enum(["mean", "first"]),
  centring: centringSchema.optional(),
});

export type PreparedModel = z.infer<typeof manifestSchema>;

/** The model in `entry`, made by `make` if need be. Of several processes, one makes it. */
export async function cached(
  entry: string,
  make: () => Promise<PreparedModel>,
  waiting: { signal: AbortSignal; onWait(): void },
): Promise<PreparedModel> {
  const found = await readEntry(entry);
  if (found) return found;
  await mkdir(entry, { recursive: true });
  const release = await acquire(entry, waiting);
  try {
    const madeMeanwhile = await readEntry(entry);
    if (madeMeanwhile) return madeMeanwhile;
    const model = await make();
    await writeWhole(join(entry, MANIFEST), JSON.stringify(model, null, 2));
    return located(entry, model);
  } finally {
    await release().catch(() => {});
  }
}

/** A missing or damaged entry is the same thing: one that has to be made. */
export async function readEntry(entry: string): Promise<PreparedModel | undefined> {
  try {
    const manifest: unknown = JSON.parse(await readFile(join(entry, MANIFEST), "utf8"));
    const model = located(entry, manifestSchema.parse(manifest));
    const [onnx] = await Promise.all([stat(model.onnx), stat(model.tokenizer)]);
    return onnx.size === model.onnxBytes ? model : undefined;
  } catch {
    return undefined;
  }
}

export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  const temporary = `${path}.${process.pid}.tmp`;
  await writeFile(temporary, data, { flush: true });
  await rename(temporary, path);
}

function located(entry: string, model: PreparedModel): PreparedModel {
  return { ...model, onnx: resolve(entry, model.onnx), tokenizer: resolve(entry, model.tokenizer) };
}

async function acquire(
  entry: string,
  { signal, onWait }: { signal: AbortSignal; onWait(): void },
): Promise<() => Promise<void>> {
  const { lock } = (await import("proper-lockfile")).default;
  for (;;) {
    try {
      // Losing the lock wastes work but harms nothing: files are checked, then renamed into place.
      return await lock(entry, { stale: LOCK_EXPIRES_MS, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      onWait();
      await sleep(250, undefined, { signal });
    }
  }
}
