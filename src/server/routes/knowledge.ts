import { z } from "zod";
import { route } from "../route.js";
import { errorReport, flag, next, pageQuery, plainText, time } from "../schemas.js";

const MAX_UPLOAD_BYTES = 50 * 1024 * 1024;
const MAX_ARTICLE_BYTES = 512 * 1024;

const origin = z.enum(["folder", "added", "upload", "pin", "article", "site"]);
const kind = z.enum(["text", "faq", "rows"]);

const document = z.object({
  id: z.string(),
  title: z.string(),
  origin,
  source: z.string(),
  scope: z.string().nullable(),
  validFrom: z.string().nullable(),
  validUntil: z.string().nullable(),
  staffOnly: z.boolean(),
  encoding: z.string().nullable(),
  passages: z.number(),
  failure: errorReport.nullable(),
  updatedAt: time,
});

const passage = z.object({ id: z.string(), heading: z.string(), text: z.string(), kind });

const cell = z.object({ column: z.string(), value: z.string() });

const wholeDocument = document.extend({
  content: z.array(passage.extend({ rows: z.array(z.array(cell)).optional() })),
  notices: z.array(z.string()).describe("What was left out when it was last read"),
  written: z
    .object({ text: z.string(), revision: z.string() })
    .nullable()
    .describe("An article's Markdown or a pin's answer, for an edit"),
});

const attributes = {
  scope: plainText.max(200).optional(),
  validFrom: z.iso.date().optional(),
  validUntil: z.iso.date().optional(),
};

const writing = z.strictObject({
  title: plainText.describe("An article's title, or a pin's question"),
  text: plainText.describe("An article's Markdown, or a pin's answer"),
  ...attributes,
  staffOnly: z.boolean().optional().describe("Only false lifts the mark"),
});

export const knowledgeRoutes = [
  route("GET /api/v1/knowledge", {
    summary: "Count the documents and passages, and how many have their vectors yet",
    access: "operator",
    response: z.object({
      documents: z.number(),
      failed: z.number(),
      passages: z.number(),
      embedded: z.number(),
    }),
    handle: ({ app }) => app.knowledge.status(),
  }),

  route("GET /api/v1/knowledge/documents", {
    summary: "List documents, with the cause for each that could not be read",
    access: "operator",
    query: pageQuery.extend({ origin: origin.optional(), failed: z.stringbool().optional() }),
    response: z.object({ documents: z.array(document), next }),
    handle: ({ app, query }) => app.knowledge.list(query),
  }),

  route("POST /api/v1/knowledge/documents", {
    summary: "Upload a file of up to 50 MB; the same name again replaces it, and keeps its marks",
    access: "operator",
    query: z.object({
      name: z.string().min(1).max(500).describe("The file's name, whose ending gives its format"),
      ...attributes,
      staffOnly: z.stringbool().optional(),
      encoding: z.string().max(40).optional(),
    }),
    upload: true,
    maxBytes: MAX_UPLOAD_BYTES,
    response: z.object({
      indexed: z.array(document.pick({ id: true, passages: true, encoding: true })),
      notices: z.array(z.string()).describe("What was left out, and which marks were kept"),
      unchanged: z.number(),
      failed: z.array(z.object({ document: z.string(), error: errorReport })),
    }),
    async handle({ app, http, query: { name, ...options } }) {
      return app.knowledge.upload(name, new Uint8Array(await http.req.arrayBuffer()), options);
    },
  }),

  route("GET /api/v1/knowledge/documents/{id}", {
    summary: "Read a document's passages",
    access: "operator",
    response: wholeDocument,
    handle: ({ app, params }) => app.knowledge.read(params.id),
  }),

  route("POST /api/v1/knowledge/articles", {
    summary: "Write an article, which is searchable when this answers",
    access: "operator",
    body: writing,
    maxBytes: MAX_ARTICLE_BYTES,
    response: wholeDocument,
    handle: ({ app, body }) => app.knowledge.write("article", body),
  }),

  route("PUT /api/v1/knowledge/documents/{id}", {
    summary: "Edit an article or a pin; 409 if it has changed since `revision`",
    access: "operator",
    body: writing.extend({ revision: plainText.max(100) }),
    maxBytes: MAX_ARTICLE_BYTES,
    response: wholeDocument,
    handle: ({ app, params, body: { revision, ...writing } }) =>
      app.knowledge.edit(params.id, revision, writing),
  }),

  route("PATCH /api/v1/knowledge/documents/{id}", {
    summary: "Set a document's marks, or lift one with null or staffOnly: false",
    access: "operator",
    body: z.strictObject({
      scope: attributes.scope.nullable(),
      validFrom: attributes.validFrom.nullable(),
      validUntil: attributes.validUntil.nullable(),
      staffOnly: z.boolean().optional(),
    }),
    response: wholeDocument,
    async handle({ app, params, body }) {
      const { id } = await app.knowledge.read(params.id);
      await app.knowledge.mark(id, body);
      return app.knowledge.read(id);
    },
  }),

  route("DELETE /api/v1/knowledge/documents/{id}", {
    summary: "Remove an uploaded or added document, an article or a pinned answer",
    access: "operator",
    async handle({ app, params }) {
      // `remove` would also take a folder's path, and with it every document beneath.
      const { id } = await app.knowledge.read(params.id);
      await app.knowledge.remove(id);
    },
  }),

  route("GET /api/v1/knowledge/pictures/{id}", {
    summary: "A picture from a reply's sources, while its document may answer customers",
    // An `img` can send no token, so the id is the secret.
    access: "anyone",
    produces: "image/webp",
    async handle({ app, http, params }) {
      return http.body(new Uint8Array(await app.knowledge.picture(params.id)), 200, {
        "content-type": "image/webp",
        "content-security-policy": "default-src 'none'; sandbox",
        "x-robots-tag": "noindex",
      });
    },
  }),

  route("GET /api/v1/knowledge/search", {
    summary: "Search the documents as a turn does",
    access: "operator",
    query: z.object({
      q: z.string().trim().min(1).max(2000),
      top: z.coerce.number().int().min(1).max(50).default(5),
      scope: attributes.scope,
      staff: flag.describe("Also search staff-only documents"),
    }),
    response: z.object({
      hits: z.array(
        passage.extend({
          document: z.string(),
          title: z.string(),
          score: z.number(),
          scope: z.string().nullable(),
          pinned: z.boolean(),
          url: z.string().optional(),
        }),
      ),
      answerable: z.boolean(),
      confidence: z.number(),
      scopes: z.array(z.string()),
      method: z.enum(["keywords", "hybrid"]),
    }),
    handle: ({ app, query: { q, ...options } }) => app.knowledge.search(q, options),
  }),

  route("POST /api/v1/knowledge/pins", {
    summary: "Pin an approved answer, which then wins over the documents",
    access: "operator",
    body: z.strictObject({
      question: plainText,
      answer: plainText,
      ...attributes,
      staffOnly: writing.shape.staffOnly,
      replace: z.boolean().default(true).describe("With false, 409 if the question is pinned"),
      fixes: z.array(plainText).max(1000).default([]).describe("Turns that leave the queue to fix"),
    }),
    response: wholeDocument,
    async handle({ app, body: { question, answer, replace, fixes, ...marks } }) {
      const pinned = await (replace
        ? app.knowledge.pin(question, answer, marks)
        : app.knowledge.write("pin", { title: question, text: answer, ...marks }));
      if (!pinned.staffOnly) await app.insights.dismiss(fixes);
      return pinned;
    },
  }),
];
