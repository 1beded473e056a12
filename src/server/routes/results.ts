import { z } from "zod";
import { ATTRIBUTES, REWARDS, resultSchema } from "../../campaigns/learning/index.js";
import { DATE_ORDERS } from "../../files/index.js";
import { route } from "../route.js";
import { flag, time } from "../schemas.js";
import { withUploadedFile } from "../uploaded-file.js";

const estimate = z.object({ value: z.number(), low: z.number(), high: z.number() });
const attribute = z.enum(ATTRIBUTES);
const shares = z.record(z.string(), z.number());

const amount = z.number().nullable();
const returns = z.object({
  spend: amount,
  revenue: amount,
  costPerConversion: amount,
  returnOnSpend: amount,
});

const preview = flag.describe("Report what it would do, and store nothing");

const importReport = z.object({
  id: z.string().nullable().describe("For an undo; null if nothing was changed"),
  imported: z.number(),
  replaced: z.number(),
  sample: z.array(resultSchema),
  skipped: z.array(z.object({ row: z.number(), reason: z.string() })),
  warnings: z.array(z.string()),
});

const testReport = z.object({
  test: z.string(),
  channel: z.string(),
  reward: z.enum(REWARDS).describe("What decides this test"),
  uncompared: z
    .array(
      z.object({
        variant: z.string(),
        start: z.string(),
        end: z.string(),
        impressions: z.number(),
      }),
    )
    .describe("Results for days on which no other variant has one"),
  split: shares,
  chances: shares,
  leader: z.string().nullable(),
  variants: z.array(
    z.object({
      id: z.string(),
      attributes: z.partialRecord(attribute, z.string()),
      impressions: z.number(),
      successes: z.number(),
      rate: estimate.nullable(),
      returns,
    }),
  ),
});

export const resultRoutes = [
  route("POST /api/v1/results", {
    summary: "Record results; only the counts and days that are given change",
    access: "operator",
    query: z.object({ preview }),
    body: z.object({ results: z.array(resultSchema).min(1) }),
    maxBytes: 5 * 1024 * 1024,
    response: importReport,
    handle: ({ app, body, query }) => app.learning.record(body.results, query),
  }),

  route("POST /api/v1/results/files", {
    summary: "Import an export of up to 20 MB from Google Ads, Meta or GA4",
    access: "operator",
    query: z.object({
      name: z.string().min(1).max(200).describe("The file's name, whose ending gives its format"),
      from: z.iso.date().optional().describe("The first day, for a file that names none"),
      to: z.iso.date().optional(),
      dates: z.enum(DATE_ORDERS).optional(),
      preview,
    }),
    upload: true,
    maxBytes: 20 * 1024 * 1024,
    response: importReport,
    handle: ({ app, http, query: { name, ...options } }) =>
      withUploadedFile(http, name, (path) => app.learning.importFile(path, options)),
  }),

  route("GET /api/v1/results/imports", {
    summary: "The imports of results that can be undone, the newest first",
    access: "operator",
    response: z.object({
      imports: z.array(
        z.object({ id: z.string(), source: z.string(), at: time, rows: z.number() }),
      ),
    }),
    handle: async ({ app }) => ({ imports: await app.learning.imports() }),
  }),

  route("POST /api/v1/results/imports/{id}/undo", {
    summary: "Put back the results that stood before an import",
    access: "operator",
    handle: ({ app, params }) => app.learning.undo(params.id),
  }),

  route("GET /api/v1/campaigns/{id}/results", {
    summary: "Each test's results and next split, the weakest channel and the next test",
    access: "operator",
    response: z.object({
      reward: z.enum(REWARDS),
      returns,
      tests: z.array(testReport),
      channels: z.array(
        z.object({ channel: z.string(), rate: z.number(), baseline: z.number(), ratio: estimate }),
      ),
      weakest: z.string().nullable(),
      nextTest: z
        .object({ channel: z.string(), attribute, values: z.array(z.string()) })
        .nullable(),
      beliefs: z.array(
        z.object({ attribute, value: z.string(), lift: estimate, chance: z.number() }),
      ),
      warnings: z.array(z.string()),
      summary: z.array(z.string()),
    }),
    handle: ({ app, params }) => app.learning.report(params.id),
  }),
];
