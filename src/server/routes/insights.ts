import { z } from "zod";
import { reachConversation } from "../reach.js";
import { route } from "../route.js";
import { limit, next, pageQuery, plainText, source, time } from "../schemas.js";

const tally = z.record(z.string(), z.number());
const latency = z.object({ p50: z.number(), p95: z.number() }).nullable().describe("Milliseconds");

const figures = z.object({
  conversations: z.number(),
  turns: z.number(),
  handoffs: z.number(),
  tokens: z.number(),
  cost: z.number(),
  latency,
});

export const insightRoutes = [
  route("GET /api/v1/overview", {
    summary: "Get the desk's figures, by day in the workspace's time zone",
    access: "operator",
    query: z.object({ days: z.coerce.number().int().min(1).max(366).default(14) }),
    response: z.object({
      total: figures,
      days: z.array(figures.extend({ date: z.string() })),
      endings: z.object({
        confirmed: z.number().describe("The customer or an operator said that it was settled"),
        reopened: z.number().describe("It was confirmed, and the customer came back with more"),
        abandoned: z.number().describe("It went silent for 30 minutes, unconfirmed"),
        open: z.number(),
      }),
      outcomes: tally,
      handoffs: tally.describe("By reason"),
      emotions: tally,
      votes: z.object({ up: z.number(), down: z.number() }),
    }),
    handle: ({ app, query }) => app.insights.overview(query.days),
  }),

  route("GET /api/v1/fixes/unanswered", {
    summary: "List the questions that went unanswered, grouped, most asked first",
    access: "operator",
    query: z.object({ after: z.coerce.number().int().min(0).default(0), limit }),
    response: z.object({
      groups: z.array(
        z.object({
          question: z.string(),
          count: z.number(),
          wordings: z.array(z.string()),
          turns: z.array(z.string()),
          conversation: z.string().describe("Where it was last asked"),
          at: time,
        }),
      ),
      next: z.number().nullable(),
    }),
    async handle({ app, caller, query }) {
      await app.access.audit.record(caller, "fixes.read");
      return app.insights.unanswered(query);
    },
  }),

  route("GET /api/v1/fixes/voted-down", {
    summary: "List the replies that were voted down, newest first",
    access: "operator",
    query: pageQuery,
    response: z.object({
      replies: z.array(
        z.object({
          turn: z.string(),
          conversation: z.string(),
          question: z.string(),
          reply: z.string(),
          sources: z.array(source),
          at: time,
        }),
      ),
      next,
    }),
    async handle({ app, caller, query }) {
      await app.access.audit.record(caller, "fixes.read");
      return app.insights.votedDown(query);
    },
  }),

  route("POST /api/v1/fixes/dismiss", {
    summary: "Take turns out of the queue to fix",
    access: "operator",
    body: z.strictObject({ turns: z.array(plainText).max(1000) }),
    handle: ({ app, body }) => app.insights.dismiss(body.turns),
  }),

  route("GET /api/v1/conversations/{id}/entry", {
    summary: "Draft an entry from an operator's reply, redacted; pinning it is the approval",
    access: "operator",
    query: z.object({ offset: z.coerce.number().int().min(1).describe("Of the reply") }),
    response: z.object({ question: z.string(), answer: z.string(), fixes: z.array(z.string()) }),
    async handle(call) {
      const found = await reachConversation(call, call.params.id);
      return call.app.insights.draftEntry(found, call.query.offset);
    },
  }),
];
