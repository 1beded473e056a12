import { z } from "zod";
import { ruleSetSettings } from "../brand/index.js";
import { decodeText, readFileBytes } from "../files/index.js";
import { wordingSettings } from "../text/index.js";
import { parseYaml } from "../workspace/index.js";

const address = z.url({ protocol: /^https?$/, error: "should be a web address" }).max(1000);
const distinct = (values: string[]): boolean => new Set(values).size === values.length;

export const briefSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[a-z0-9][a-z0-9-]{0,39}$/, "should be up to 40 small letters, digits and hyphens")
    .optional()
    .describe("The campaign's id, and its utm_campaign. Default: from the product."),
  product: wordingSettings.describe("What is offered, by the name that customers see."),
  audience: wordingSettings.describe("Whom it is for."),
  value: wordingSettings.describe("Why they should care."),
  offer: wordingSettings.optional().describe("The offer's terms: prices, codes and dates."),
  launch: z.iso
    .date({ error: "should be a date such as 2027-03-01" })
    .describe("The day from which the calendar counts."),
  url: address.describe("The page that every piece leads to."),
  links: z.array(address).max(10).default([]).describe("Other pages that a text may link to."),
  languages: z
    .array(z.enum(["en", "zh"]))
    .min(1)
    .refine(distinct, "should name each language once")
    .default(["en"])
    .describe("Each piece is written in each of these."),
  channels: z
    .array(z.string())
    .min(1)
    .refine(distinct, "should name each channel once")
    .default(["email", "article", "google-search", "google-display", "meta"])
    .describe("Built-in channels, or those in channels/."),
  tone: z.string().trim().min(1).max(500).optional().describe("Within the brand's voice."),
  forbidden: ruleSetSettings.shape.forbidden.describe("Terms to avoid, beside the brand's."),
  keywords: z
    .array(z.string().trim().min(1).max(80))
    .max(10)
    .default([])
    .describe("Search terms that go ahead of those that research finds."),
  checkpoints: z
    .array(z.enum(["plan", "export"]))
    .default([])
    .describe("Where to wait for a person: after the plan, before export."),
});

export type Brief = z.infer<typeof briefSchema>;

export async function readBrief(path: string): Promise<Brief> {
  const { text } = await decodeText(await readFileBytes(path));
  return parseYaml(briefSchema, text, path);
}
