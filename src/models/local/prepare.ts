import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InputError } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import { builtIn, jobNames, type ModelJob, type PinnedModel, pinnedModels } from "./built-in.js";
import { cached, type PreparedModel } from "./cache.js";
import { checksumOf, download } from "./download.js";
import { ModelThread } from "./model-thread.js";
import { cacheFolder, type Environment, hubAddress, type LocalModelSettings } from "./settings.js";

const SAFETENSORS = "model.safetensors";
const POOLING = "1_Pooling/config.json";
/** In order of preference. */
const WEIGHTS = ["onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx", SAFETENSORS];

export interface Preparation {
  job: ModelJob;
  settings: LocalModelSettings;
  env: Environment;
  signal: AbortSignal;
  onProgress: OnProgress;
  /** The model is not in the cache, and the hub has begun to send it. */
  onDownload(): void;
  /** Another process is making the same model. */
  onWait(): void;
}

interface ModelFiles {
  folder: string;
  weights: string;
  pinned?: PinnedModel;
}

/** The pinned model that the settings ask the hub for, if they do. */
export function pinnedFor(job: ModelJob, settings: LocalModelSettings): PinnedModel | undefined {
  if (settings.folder) return undefined;
  return pinnedModels[job].find(
    ({ model, revision }) =>
      model === nameOf(job, settings) && revision === (settings.revision ?? revision),
  );
}

export function nameOf(job: ModelJob, settings: LocalModelSettings): string {
  return settings.folder ?? settings.model ?? builtIn[job].model;
}

/** Where the model is kept once it is ready to run. */
export function entryOf(job: ModelJob, settings: LocalModelSettings, env: Environment): string {
  const name = settings.folder
    ? `folder--${fingerprint(resolve(settings.folder))}`
    : `${nameOf(job, settings).replace("/", "--")}--${revisionOf(job, settings)}`;
  return join(cacheFolder(env), job, name);
}

/** Gets the model from the cache, or else from its folder or the hub into the cache. */
export function prepare(task: Preparation): Promise<PreparedModel> {
  const { job, settings, env } = task;
  const entry = entryOf(job, settings, env);
  const make = async (): Promise<PreparedModel> => {
    const files = await (settings.folder ? inFolder(settings.folder, job) : fromHub(task, entry));
    const model = await build(task, files, entry);
    if (files.folder === entry) await rm(join(entry, SAFETENSORS), { force: true });
    return model;
  };
  return cached(entry, make, task);
}

function revisionOf(job: ModelJob, settings: LocalModelSettings): string {
  return pinnedFor(job, settings)?.revision ?? settings.revision ?? "main";
}

/** Changes when a file in the folder does, so that the model is then made again. */
function fingerprint(folder: string): string {
  const stamps = ["config.json", "tokenizer.json", POOLING, ...WEIGHTS].map((name) => {
    const path = join(folder, name);
    const stats = existsSync(path) ? statSync(path) : undefined;
    return [path, stats?.size, stats?.mtimeMs];
  });
  return createHash("sha256").update(JSON.stringify(stamps)).digest("hex").slice(0, 16);
}

async function inFolder(given: string, job: ModelJob): Promise<ModelFiles> {
  const folder = resolve(given);
  const has = (name: string): boolean => existsSync(join(folder, name));
  for (const pinned of pinnedModels[job]) {
    if (await holds(folder, pinned)) return { folder, weights: SAFETENSORS, pinned };
  }
  return { folder, weights: await findWeights(`The folder ${folder}`, job, has) };
}

/** A copy of the built-in model is the built-in model, so the built-in classifiers work on it. */
async function holds(folder: string, pinned: PinnedModel): Promise<boolean> {
  for (const [name, sha256] of Object.entries(pinned.files)) {
    const path = join(folder, name);
    if (!existsSync(path) || (await checksumOf(path)) !== sha256) return false;
  }
  return true;
}

async function fromHub(task: Preparation, entry: string): Promise<ModelFiles> {
  const { job, settings, signal } = task;
  const hub = hubAddress(task.env);
  const [model, revision] = [nameOf(job, settings), revisionOf(job, settings)];
  const pinned = pinnedFor(job, settings);
  const checksums: Record<string, string> = pinned?.files ?? {};
  const get = async (name: string): Promise<boolean> => {
    if (pinned && !checksums[name]) return false;
    const label = `Downloading the ${jobNames[job]}`;
    const onBytes = (done: number, total: number | undefined): void => {
      task.onDownload();
      if (WEIGHTS.includes(name)) task.onProgress({ label, done, total, unit: "bytes" });
    };
    const url = `${hub}/${model}/resolve/${revision}/${name}`;
    return download({ url, path: join(entry, name), sha256: checksums[name], signal, onBytes });
  };
  const weights = await findWeights(`${model} (${revision}) on ${hub}`, job, get);
  await get(POOLING);
  return { folder: entry, weights, pinned };
}

async function findWeights(
  place: string,
  job: ModelJob,
  has: (name: string) => boolean | Promise<boolean>,
): Promise<string> {
  const lacks = (what: string): InputError =>
    new InputError("model_not_found", `${place} has no ${what}.`, {
      fix: `Check models.${job} in rapport.yaml.`,
    });
  for (const name of ["config.json", "tokenizer.json"]) {
    if (!(await has(name))) throw lacks(name);
  }
  for (const name of WEIGHTS) {
    if (await has(name)) return name;
  }
  throw lacks(`weights (one of ${WEIGHTS.join(", ")})`);
}

/** In a thread of its own, which gives its memory back when it ends. */
async function build(task: Preparation, files: ModelFiles, entry: string): Promise<PreparedModel> {
  const { job, settings } = task;
  const label = `Preparing the ${jobNames[job]}`;
  const thread = new ModelThread();
  try {
    task.onProgress({ label, done: 0, total: 1 });
    const { folder, weights, pinned } = files;
    // int8 ruins some embedders, and nothing would show it but bad search results.
    const precision = pinned?.precision ?? (job === "rerank" ? "int8" : "float");
    const model = await thread.call("build", { job, folder, weights, precision, entry });
    task.onProgress({ label, done: 1, total: 1 });
    if (pinned) return { ...model, ...pinned.running, id: pinned.id };
    const checksum = await checksumOf(join(folder, weights));
    return { ...model, id: `${settings.model ?? "folder"}@${checksum.slice(0, 12)}` };
  } finally {
    await thread.close();
  }
}
