import { Readable } from "node:stream";
import { z } from "zod";
import { NotFoundError } from "../../errors.js";
import {
  AUDIENCES,
  EXPORT_FORMATS,
  LONGEST_MESSAGE,
  LONGEST_THEME_NAME,
  STATUSES,
} from "../../reviews/index.js";
import { route } from "../route.js";
import { flag } from "../schemas.js";
import { reviewImportRoutes } from "./reviews-imports.js";
import { analysis, filter, insights, outcome, picture, review } from "./reviews-schemas.js";

const MEDIA_TYPES = { csv: "text/csv", json: "application/json", html: "text/html" };

const typed = z.object({ text: z.string(), given: z.number().min(1).max(5).optional() });
const SEEN = "The revision that was read; if the review has changed since, the answer is 409";
const seen = z.object({
  revision: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe(`${SEEN}. Default: the words that this caller last read or wrote`),
});
const themeName = z.string().max(LONGEST_THEME_NAME).optional();

export const reviewRoutes = [
  route("POST /api/v1/reviews/analysis", {
    summary: "Analyse any text, and store nothing",
    access: "operator",
    body: typed,
    response: analysis,
    handle: ({ app, body }) => app.reviews.analyze(body),
  }),

  route("POST /api/v1/reviews/answer", {
    summary: "Take any text through all six steps, and store nothing",
    access: "operator",
    body: typed.extend({ audience: z.enum(AUDIENCES).optional(), picture: z.boolean().optional() }),
    response: outcome.extend({ picture: picture.extend({ base64: z.string() }).nullable() }),
    async handle({ app, body }) {
      const { picture: made, ...answer } = await app.reviews.answer(body);
      const base64 = Buffer.from(made?.bytes ?? []).toString("base64");
      return { ...answer, picture: made && { ...made, base64 } };
    },
  }),

  ...reviewImportRoutes,

  route("GET /api/v1/reviews/estimate", {
    summary: "What a run would cost",
    access: "operator",
    response: z.object({
      reviews: z.number(),
      modelCalls: z.number(),
      tokens: z.number(),
      pictures: z.number(),
      cost: z.number(),
    }),
    handle: ({ app }) => app.reviews.estimate(),
  }),

  route("POST /api/v1/reviews/run", {
    summary: "Start on the reviews that wait or failed",
    access: "operator",
    handle: ({ app }) => app.reviews.start(),
  }),

  route("GET /api/v1/reviews/overview", {
    summary: "How many reviews have each status, and whether a run is under way",
    access: "operator",
    response: z.object({
      counts: z.partialRecord(z.enum(STATUSES), z.number()),
      scopes: z.array(z.string()),
      running: z.boolean(),
    }),
    handle: ({ app }) => app.reviews.overview(),
  }),

  route("GET /api/v1/reviews/insights", {
    summary: "Reports of harm, and themes by product and month, with quotes",
    access: "operator",
    query: filter,
    response: insights,
    handle: ({ app, query }) => app.reviews.insights(query),
  }),

  route("PATCH /api/v1/reviews/themes/{id}", {
    summary: "Rename a theme, merge it into another, or separate what was merged into it",
    access: "operator",
    body: z.object({
      names: z
        .object({ en: themeName, zh: themeName })
        .optional()
        .describe("An empty name takes yours back"),
      mergeInto: z.string().max(100).optional(),
      separate: z.boolean().optional(),
    }),
    handle: ({ app, params, body }) => app.reviews.changeTheme(params.id, body),
  }),

  route("GET /api/v1/reviews/export", {
    summary: "Download the results as CSV, JSON or an HTML report",
    access: "operator",
    query: filter.extend({
      format: z.enum(EXPORT_FORMATS).default("csv"),
      language: z
        .enum(["en", "zh"])
        .optional()
        .describe("Of the report; default: that of most reviews"),
    }),
    produces: "application/octet-stream",
    async handle({ app, caller, query: { format, ...only } }) {
      const bytes = Readable.from(app.reviews.export(format, only, caller.id), {
        objectMode: false,
      });
      return new Response(Readable.toWeb(bytes) as ReadableStream, {
        headers: {
          "content-type": `${MEDIA_TYPES[format]}; charset=utf-8`,
          "content-disposition": `attachment; filename="reviews.${format}"`,
        },
      });
    },
  }),

  route("GET /api/v1/reviews", {
    summary: "List reviews, in the order of import",
    access: "operator",
    query: filter.extend({
      after: z.string().max(100).optional(),
      limit: z.coerce.number().int().min(1).max(200).default(20),
    }),
    response: z.object({ reviews: z.array(review), next: z.string().nullable() }),
    handle: ({ app, caller, query }) => app.reviews.list(query, caller.id),
  }),

  route("GET /api/v1/reviews/{id}", {
    summary: "One review, with each of its steps",
    access: "operator",
    response: review,
    handle: ({ app, caller, params }) => app.reviews.get(params.id, caller.id),
  }),

  route("PATCH /api/v1/reviews/{id}", {
    summary: "Change a draft's words or picture; it then needs approval again",
    access: "operator",
    body: z.object({
      revision: z.int().min(0).optional().describe(SEEN),
      message: z.string().max(LONGEST_MESSAGE).optional(),
      headline: z.string().max(120).optional(),
      picturePrompt: z.string().min(1).max(1000).optional(),
      picture: z.boolean().optional().describe("True makes it again, and false removes it"),
    }),
    response: review,
    handle: ({ app, caller, params, body }) => app.reviews.edit(params.id, body, caller.id),
  }),

  route("POST /api/v1/reviews/{id}/approve", {
    summary: "Approve a draft, or mark a review that needed a person as handled",
    access: "operator",
    query: seen.extend({
      anyway: flag.describe("Approve a person's own words despite their warnings"),
    }),
    response: review,
    handle: ({ app, params, caller, query }) =>
      app.reviews.approve(params.id, caller.name, { ...query, reader: caller.id }),
  }),

  route("POST /api/v1/reviews/{id}/send", {
    summary: "Send an approved private note to its customer, on their messaging channel",
    access: "operator",
    query: seen,
    response: review,
    handle: ({ app, params, caller, query }) =>
      app.reviews.send(params.id, caller.name, { ...query, reader: caller.id }),
  }),

  route("POST /api/v1/reviews/{id}/no-harm", {
    summary: "Take back a false flag of harm; the next run drafts the reply",
    access: "operator",
    response: review,
    handle: ({ app, params }) => app.reviews.dismissHarm(params.id),
  }),

  route("DELETE /api/v1/reviews/{id}", {
    summary: "Delete a review for good; a later export does not bring it back",
    access: "operator",
    handle: ({ app, params }) => app.reviews.delete(params.id),
  }),

  route("GET /api/v1/files/{id}", {
    summary: "A picture or other file that Rapport made",
    access: "operator",
    produces: "application/octet-stream",
    async handle({ app, params }) {
      const file = await app.blobs.get(params.id);
      // A file in a conversation has a route of its own, which is audited.
      if (!file || (await app.attachments.find(params.id)))
        throw new NotFoundError("file_not_found", `There is no file ${params.id}.`);
      // An <img> still shows it, and an SVG or a page cannot run on this origin.
      const headers = { "content-type": file.mediaType, "content-disposition": "attachment" };
      return new Response(Buffer.from(file.bytes), { headers });
    },
  }),
];
