import { z } from "zod";
import { reachConversation } from "../reach.js";
import { route } from "../route.js";
import { limit, next, pageQuery, plainText, source, time } from "../schemas.js";

const pending = z.number().describe("Turns that a job has yet to group, or to check for an answer");
const turns = z.array(plainText).max(1000);

export const insightRoutes = [
  route("GET /api/v1/fixes/unanswered", {
    summary: "List the questions that went unanswered, grouped, most asked first",
    access: "operator",
    query: z.object({ after: z.coerce.number().int().min(0).default(0), limit }),
    response: z.object({
      groups: z.array(
        z.object({
          id: z.string(),
          question: z.string(),
          scope: z.string().nullable(),
          count: z.number(),
          wordings: z.array(z.string()),
          turns: z.array(z.string()).describe("The latest thousand"),
          conversation: z.string().describe("Where it was last asked"),
          at: time,
        }),
      ),
      next: z.number().nullable(),
      pending,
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
          scope: z.string().nullable(),
          reply: z.string(),
          sources: z.array(source),
          at: time,
        }),
      ),
      next,
      pending,
    }),
    async handle({ app, caller, query }) {
      await app.access.audit.record(caller, "fixes.read");
      return app.insights.votedDown(query);
    },
  }),

  route("GET /api/v1/fixes/wordings", {
    summary: "List the wordings in a group of unanswered questions, most asked first",
    access: "operator",
    query: z.object({ group: plainText }),
    response: z.object({
      wordings: z.array(z.object({ text: z.string(), turns: z.array(z.string()) })),
    }),
    async handle({ app, caller, query }) {
      await app.access.audit.record(caller, "fixes.read");
      return { wordings: await app.insights.wordings(query.group) };
    },
  }),

  route("POST /api/v1/fixes/split", {
    summary: "Move these turns' questions to a group of their own",
    access: "operator",
    body: z.strictObject({ turns: turns.min(1) }),
    handle: ({ app, body }) => app.insights.splitOff(body.turns),
  }),

  route("POST /api/v1/fixes/dismiss", {
    summary: "Take turns out of the queue to fix",
    access: "operator",
    body: z.strictObject({
      turns: turns.default([]),
      group: plainText.optional().describe("All the turns of this group too"),
    }),
    handle: ({ app, body }) => app.insights.dismiss(body.turns, body.group),
  }),

  route("POST /api/v1/fixes/draft", {
    summary: "Draft an answer from what operators replied after these turns; nothing is stored",
    access: "operator",
    body: z.strictObject({ turns: turns.min(1) }),
    response: z.object({
      question: z.string(),
      answer: z.string().describe("Empty where no operator has answered it"),
      scope: z.string().nullable(),
      source: z.enum(["model", "local"]).describe("`local` is the best reply, word for word"),
      replies: z.array(z.string()).describe("What it was made from, without personal details"),
    }),
    async handle({ app, caller, body, http }) {
      await app.access.audit.record(caller, "fixes.read");
      return app.insights.draftAnswer(body.turns, http.req.raw.signal);
    },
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
