import { availableParallelism, homedir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../../errors.js";

export const localModelSettings = z
  .strictObject({
    provider: z.literal("local").describe("Runs on this machine."),
    model: z
      .string()
      .regex(/^\w[\w.-]*\/\w[\w.-]*$/, "must be a name on the model hub, such as owner/name")
      .optional()
      .describe("A model on the hub, as owner/name. Left out, the built-in one."),
    revision: z
      .string()
      .regex(/^\w[\w.-]*$/, "must be a commit, a tag or a branch")
      .optional()
      .describe("The commit, tag or branch of `model`. Default: main."),
    folder: z
      .string()
      .min(1)
      .optional()
      .describe("A folder that holds the model's files, read in place of the hub."),
  })
  .refine(({ folder, model }) => !(folder && model), {
    path: ["folder"],
    message: "cannot be set together with model; keep one of the two",
  })
  .refine(({ revision, model }) => !revision || model, {
    path: ["revision"],
    message: "needs model to be set as well",
  });

export type LocalModelSettings = z.infer<typeof localModelSettings>;

export type Environment = Record<string, string | undefined>;

/** Shared by all of this user's workspaces. */
export function cacheFolder(env: Environment): string {
  if (env.RAPPORT_MODEL_CACHE) return resolve(env.RAPPORT_MODEL_CACHE);
  const caches = env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), ".cache");
  return join(caches, "rapport", "models");
}

export function hubAddress(env: Environment): string {
  const address = env.HF_ENDPOINT || "https://huggingface.co";
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return address.replace(/\/+$/, "");
  throw new InputError("bad_environment", `HF_ENDPOINT is "${address}", which is no web address.`, {
    fix: "Begin it with https:// or http://.",
  });
}

export function threadCount(env: Environment): number {
  const given = env.RAPPORT_MODEL_THREADS;
  // One core is left to the event loop, and models this small gain little past four.
  if (!given) return Math.max(1, Math.min(4, availableParallelism() - 1));
  if (/^[1-9]\d?$/.test(given)) return Number(given);
  throw new InputError("bad_environment", `RAPPORT_MODEL_THREADS is "${given}".`, {
    fix: "Set it to a whole number from 1 to 99.",
  });
}
