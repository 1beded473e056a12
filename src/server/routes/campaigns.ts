import { z } from "zod";
import {
  briefSchema,
  CAMPAIGN_STATUSES,
  copySchema,
  FORMATS,
  factSchema,
  pieceSchema,
  voiceSchema,
  zipOf,
} from "../../campaigns/index.js";
import { route } from "../route.js";
import { plainText, time } from "../schemas.js";

const revision = z.int().min(0).describe("How many revisions the piece had when it was read");

const summary = z.object({
  id: z.string(),
  brief: briefSchema,
  status: z.enum(CAMPAIGN_STATUSES),
  createdAt: time,
  pieces: z.array(pieceSchema.pick({ id: true, status: true })),
});

const campaign = summary.extend({
  pieces: z.array(pieceSchema),
  facts: z.array(factSchema),
  keywords: z.partialRecord(z.enum(["en", "zh"]), z.array(z.string())),
  notices: z.array(z.string()),
  failure: z.string().nullable(),
  approval: z
    .string()
    .nullable()
    .describe("The latest checkpoint's; each change of words brings a new one"),
});

const channel = z.object({
  name: z.string(),
  title: z.string(),
  format: z.enum(FORMATS),
  languages: z.array(z.enum(["en", "zh"])),
  fields: z.record(
    z.string(),
    z.object({
      max: z.number(),
      items: z.object({ min: z.number(), max: z.number() }).optional(),
      text: z.enum(["line", "paragraphs", "markdown"]),
      shared: z.boolean(),
    }),
  ),
});

export const campaignRoutes = [
  route("GET /api/v1/channels", {
    summary: "The channels that a brief may name",
    access: "operator",
    response: z.object({ channels: z.array(channel) }),
    handle: async ({ app }) => ({ channels: [...app.settings().channels.values()] }),
  }),

  route("GET /api/v1/campaigns", {
    summary: "Every campaign, the newest first",
    access: "operator",
    response: z.object({ campaigns: z.array(summary) }),
    handle: async ({ app }) => ({ campaigns: await app.campaigns.list() }),
  }),

  route("POST /api/v1/campaigns", {
    summary: "Start a campaign from a brief; it is written in the background",
    access: "operator",
    body: briefSchema,
    response: campaign,
    handle: ({ app, body }) => app.campaigns.create(body),
  }),

  route("GET /api/v1/campaigns/{id}", {
    summary: "A campaign's brief, evidence and pieces, with their stages and revisions",
    access: "operator",
    response: campaign,
    handle: ({ app, params }) => app.campaigns.get(params.id),
  }),

  route("PATCH /api/v1/campaigns/{id}/pieces/{piece}", {
    summary: "Replace some of a piece's fields, and check it again",
    access: "operator",
    body: z.object({ copy: copySchema, revision: revision.optional() }),
    response: pieceSchema,
    handle: ({ app, caller, params, body }) =>
      app.campaigns.edit(params.id, params.piece, { ...body, by: caller.name }),
  }),

  route("POST /api/v1/campaigns/{id}/pieces/{piece}/revisions", {
    summary: "Have a piece rewritten by an instruction, and check it again",
    access: "operator",
    body: z.object({ instruction: plainText, revision: revision.optional() }),
    response: pieceSchema,
    handle: ({ app, caller, params, body }) =>
      app.campaigns.revise(params.id, params.piece, { ...body, by: caller.name }),
  }),

  route("POST /api/v1/campaigns/{id}/pieces/{piece}/acceptances", {
    summary: "Let unsupported claims stand on the caller's word",
    access: "operator",
    body: z.object({ claims: z.array(z.string()).min(1).max(500).describe("Their ids") }),
    response: pieceSchema,
    handle: ({ app, caller, params, body }) =>
      app.campaigns.accept(params.id, params.piece, { ...body, by: caller.name }),
  }),

  route("POST /api/v1/campaigns/{id}/pieces/{piece}/check", {
    summary: "Check a piece again, and have the model read the claims that are still unread",
    access: "operator",
    response: pieceSchema,
    handle: ({ app, params }) => app.campaigns.check(params.id, params.piece),
  }),

  route("POST /api/v1/voice-proposals", {
    summary: "Draft the brand's voice from texts that it has written; nothing is stored",
    access: "operator",
    body: z.object({ samples: z.array(z.string()).min(1).max(50) }),
    maxBytes: 256 * 1024,
    response: voiceSchema,
    handle: ({ app, body }) => app.campaigns.proposeVoice(body.samples),
  }),

  route("POST /api/v1/campaigns/{id}/decision", {
    summary: "Approve or refuse at the checkpoint where the campaign waits",
    access: "operator",
    body: z.object({
      approve: z.boolean(),
      note: plainText.max(2000).optional(),
      approval: z
        .string()
        .optional()
        .describe("The campaign's, as read. Once words have changed, give this or `revisions`."),
      revisions: z.record(z.string(), revision).optional().describe("By piece"),
    }),
    handle: ({ app, caller, params, body }) =>
      app.campaigns.decide(params.id, { ...body, by: caller.name }),
  }),

  route("POST /api/v1/campaigns/{id}/retry", {
    summary: "Resume what failed, and write blocked pieces afresh",
    access: "operator",
    query: z.object({
      replace: z
        .string()
        .optional()
        .describe("The pieces edited by hand to write over, separated by commas; empty for none"),
    }),
    handle: ({ app, params, query }) =>
      app.campaigns.retry(params.id, { replace: query.replace?.split(",").filter(Boolean) }),
  }),

  route("POST /api/v1/campaigns/{id}/export", {
    summary: "Check each piece again, and get a zip of those that pass",
    access: "operator",
    produces: "application/zip",
    async handle({ app, http, params: { id } }) {
      const { files } = await app.campaigns.export(id);
      return http.body(await zipOf(files), 200, {
        "content-type": "application/zip",
        "content-disposition": `attachment; filename="${id}.zip"`,
      });
    },
  }),
];
