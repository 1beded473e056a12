import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { COUNTING_METHODS } from "../../brand/index.js";
import { InputError } from "../../errors.js";
import { filesIn, parseYaml, type WorkspaceFiles } from "../../workspace/index.js";
import { ATTRIBUTES } from "../learning/index.js";

const BUILT_IN = new URL("./built-in/", import.meta.url);
const NAME = /^[a-z][a-z0-9-]{0,29}$/;

export const FORMATS = ["post", "email", "article", "google-search", "google-display"] as const;
export type Format = (typeof FORMATS)[number];

/** The fields from which each format's files are made. */
const NEEDED: Record<Format, string[]> = {
  post: [],
  email: ["subject", "preheader", "headline", "body", "button"],
  article: ["title", "description", "body"],
  "google-search": ["headlines", "descriptions"],
  "google-display": ["headlines", "longHeadline", "descriptions", "businessName"],
};

const range = z
  .strictObject({ min: z.int().min(0).default(0), max: z.int().min(1) })
  .refine(({ min, max }) => min <= max, "should have a min no greater than its max");
const side = z.int().min(100).max(4096);

const field = z.strictObject({
  about: z.string().min(1).describe("What the writer is to put there."),
  max: z.int().min(1).max(50_000).describe("A longer text is blocked."),
  advised: range.optional().describe("A text outside this length gets a warning."),
  advisedWords: z.int().min(1).optional().describe("More English words than this get a warning."),
  count: z.enum(COUNTING_METHODS).default("characters").describe("How length is counted."),
  items: range.optional().describe("Makes it a list of so many texts."),
  text: z
    .enum(["line", "paragraphs", "markdown"])
    .default("line")
    .describe("Only Markdown may hold links."),
  shared: z.boolean().default(false).describe("The same in every variant."),
});

export const channelSettings = z
  .strictObject({
    title: z.string().min(1).max(60).describe("For the calendar and the preview."),
    format: z.enum(FORMATS).default("post").describe("Which files are exported."),
    group: z.string().regex(NAME).optional().describe("Brand rules for this name apply too."),
    source: z.string().min(1).optional().describe("utm_source. Default: the channel's name."),
    medium: z.string().min(1).default("social").describe("utm_medium."),
    languages: z
      .array(z.enum(["en", "zh"]))
      .min(1)
      .default(["en", "zh"])
      .describe("The brief's other languages are skipped."),
    advice: z.string().default("").describe("How to write well here."),
    schedule: z
      .array(z.strictObject({ day: z.int().min(-365).max(365), purpose: z.string().min(1) }))
      .min(1)
      .max(20)
      .default([{ day: 0, purpose: "Announce it." }])
      .describe("A piece for each entry, so many days from the launch."),
    variants: z.int().min(1).max(6).default(2).describe("Of each piece."),
    tests: z
      .array(z.enum(ATTRIBUTES))
      .default(["angle", "callToAction"])
      .describe("The attributes in which variants differ."),
    fields: z.record(z.string().regex(/^[a-z][A-Za-z0-9]*$/), field).describe("In reading order."),
    pictures: z
      .array(z.strictObject({ width: side, height: side }))
      .max(4)
      .default([])
      .describe("Sizes to make of the field named `picture`."),
  })
  .superRefine(({ format, fields, pictures, variants }, context) => {
    const refuse = (message: string): void =>
      context.addIssue({ code: "custom", path: ["fields"], message });
    const needed = [...NEEDED[format], ...(pictures.length > 0 ? ["picture"] : [])];
    const missing = needed.filter((name) => !fields[name]);
    const words = Object.entries(fields).filter(([name]) => name !== "picture");
    if (missing.length > 0) refuse(`should have ${missing.join(", ")}`);
    else if (words.length === 0) refuse("should have a field of text");
    else if (variants > 1 && words.every(([, { shared }]) => shared))
      refuse("should have a field that is not shared, or there is nothing to vary");
  });

export type Field = z.infer<typeof field>;
export type Channel = z.infer<typeof channelSettings> & { name: string };

function parseChannel(name: string, text: string, path: string): [string, Channel] {
  if (NAME.test(name)) return [name, { ...parseYaml(channelSettings, text, path), name }];
  throw new InputError("bad_channel_name", `${path} cannot be named in a link.`, {
    fix: "Name the file with up to 30 small letters, digits and hyphens.",
  });
}

let builtIn: [string, Channel][] | undefined;

/** The built-in channels and the workspace's, which replace those of the same name. */
export function parseChannels(files: WorkspaceFiles): ReadonlyMap<string, Channel> {
  builtIn ??= readdirSync(BUILT_IN).map((file) =>
    parseChannel(file.replace(".yaml", ""), readFileSync(new URL(file, BUILT_IN), "utf8"), file),
  );
  const own = filesIn(files, "channels").map(({ name, text, path }) =>
    parseChannel(name, text, path),
  );
  return new Map([...builtIn, ...own]);
}

export function channelNamed(channels: ReadonlyMap<string, Channel>, name: string): Channel {
  const channel = channels.get(name);
  if (channel) return channel;
  throw new InputError("unknown_channel", `There is no channel "${name}".`, {
    fix: `Use one of ${[...channels.keys()].join(", ")}, or add a file to channels/.`,
  });
}

/** The names under which brand.yaml can set rules for a channel. */
export function ruleNamesOf({ name, group }: Channel): string[] {
  return group ? [name, group] : [name];
}
