import { z } from "zod";
import { DATE_ORDERS } from "../../files/index.js";
import { AUDIENCES, ROW_PROBLEMS, SKIP_REASONS } from "../../reviews/index.js";
import { route } from "../route.js";
import { flag, time } from "../schemas.js";
import { withUploadedFile } from "../uploaded-file.js";
import { review } from "./reviews-schemas.js";

const columnName = z.string().min(1).max(200).optional();

const importReport = z.object({
  id: z.string().nullable().describe("For an undo; null if nothing was stored"),
  added: z.number(),
  updated: z.number(),
  known: z.number(),
  refused: z.number(),
  problems: z.array(z.string()),
  unread: z
    .array(
      z.object({
        file: z.string(),
        line: z.number(),
        code: z.enum(ROW_PROBLEMS),
        cell: z.string(),
        isKept: z.boolean(),
      }),
    )
    .describe("The problems, as codes"),
  skipped: z.array(z.object({ file: z.string(), line: z.number(), reason: z.enum(SKIP_REASONS) })),
  unlisted: z.number().describe("Problems and skipped rows beyond those listed"),
  sample: z.array(review.pick({ text: true, given: true, date: true, scope: true, author: true })),
});

const pastImport = z.object({
  id: z.string(),
  source: z.string(),
  at: time,
  added: z.number(),
  updated: z.number(),
});

export const reviewImportRoutes = [
  route("POST /api/v1/reviews/files", {
    summary: "Import the new reviews of an export of up to 50 MB; they wait for a run",
    access: "operator",
    query: z.object({
      name: z.string().min(1).max(200).describe("The file's name, whose ending gives its format"),
      scope: z.string().min(1).max(200).optional(),
      audience: z.enum(AUDIENCES).optional(),
      scale: z.coerce.number().int().min(2).max(100).optional(),
      dates: z.enum(DATE_ORDERS).optional(),
      encoding: z.string().max(40).optional(),
      text: columnName.describe("The name of the column with the text"),
      stars: columnName.describe("The name of the column with the rating"),
      preview: flag.describe("Report what it would do, and store nothing"),
    }),
    upload: true,
    maxBytes: 50 * 1024 * 1024,
    response: importReport,
    handle({ app, http, query: { name, text, stars, ...options } }) {
      const columns = { ...(text && { text }), ...(stars && { stars }) };
      return withUploadedFile(http, name, (path) =>
        app.reviews.import(path, { ...options, columns }),
      );
    },
  }),

  route("GET /api/v1/reviews/imports", {
    summary: "The imports of reviews that can be undone, the newest first",
    access: "operator",
    response: z.object({ imports: z.array(pastImport) }),
    handle: async ({ app }) => ({ imports: await app.reviews.imports() }),
  }),

  route("POST /api/v1/reviews/imports/{id}/undo", {
    summary: "Remove what an import added, and put back what it changed",
    access: "operator",
    response: z.object({
      removed: z.number(),
      restored: z.number(),
      kept: z.number().describe("Added reviews that stay, because a person has worked on them"),
    }),
    handle: ({ app, params }) => app.reviews.undoImport(params.id),
  }),
];
