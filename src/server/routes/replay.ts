import { z } from "zod";
import {
  ACTION_STATUSES,
  ASPECTS,
  MOST_CONVERSATIONS,
  REPLAY_STATES,
  VERDICTS,
} from "../../app/replay/index.js";
import { HANDOFF_REASONS } from "../../conversations/index.js";
import { route } from "../route.js";
import { next, pageQuery, plainText, time, turn } from "../schemas.js";

const howMany = z.coerce
  .number()
  .int()
  .min(1)
  .max(MOST_CONVERSATIONS)
  .default(50)
  .describe("How many of the latest");

const verdict = z.enum(VERDICTS);

const answer = turn
  .pick({ reply: true, notice: true, outcome: true, source: true, sources: true })
  .extend({
    handoff: z.enum(HANDOFF_REASONS).nullable(),
    actions: z.array(
      z.object({ tool: z.string(), status: z.enum(ACTION_STATUSES), args: z.unknown().optional() }),
    ),
  });

const result = z.object({
  conversation: z.string(),
  customer: z.string(),
  verdict,
  turns: z.array(
    z.object({
      step: z.number(),
      at: time,
      before: z.string().describe("The reply that the message follows"),
      said: z.string(),
      live: answer,
      draft: answer,
      differs: z.array(z.enum(ASPECTS)),
    }),
  ),
  unplayed: z.number().describe("Messages after the two sides asked different questions"),
  strayed: z.boolean().describe("The live settings did not come to a call that was really made"),
  unrecorded: z.array(z.string()).describe("Tools that had no recorded answer"),
  error: z.string().optional(),
});

const latest = z.object({
  replay: z
    .object({
      id: z.string(),
      state: z.enum(REPLAY_STATES),
      author: z.string(),
      at: time,
      outdated: z.boolean().describe("The draft or the live version has changed since"),
      total: z.number(),
      done: z.number(),
      counts: z.record(verdict, z.number()),
      partial: z.number().describe("With no change found, and a part untested"),
    })
    .nullable(),
});

export const replayRoutes = [
  route("GET /api/v1/replay/estimate", {
    summary: "Estimate what replaying the latest conversations against the draft would cost",
    access: "operator",
    query: z.object({ conversations: howMany }),
    response: z.object({
      conversations: z.number(),
      messages: z.number(),
      modelCalls: z.number(),
      tokens: z.number(),
      cost: z.number().nullable().describe("Null where no price is set"),
    }),
    handle: ({ app, query }) => app.replays.estimate(query.conversations),
  }),

  route("POST /api/v1/replay", {
    summary: "Replay the latest conversations against the draft, in place of the last replay",
    access: "admin",
    body: z.strictObject({ conversations: howMany }),
    response: latest,
    async handle({ app, caller, body }) {
      await app.replays.start(body.conversations, caller.name);
      return { replay: await app.replays.latest() };
    },
  }),

  route("POST /api/v1/replay/stop", {
    summary: "Stop the replay, and keep what it has compared",
    access: "admin",
    handle: ({ app }) => app.replays.stop(),
  }),

  route("GET /api/v1/replay", {
    summary: "Get the latest replay's progress and counts",
    access: "operator",
    response: latest,
    handle: async ({ app }) => ({ replay: await app.replays.latest() }),
  }),

  route("GET /api/v1/replay/results", {
    summary: "List the latest replay's conversations of one verdict, with the turns that differ",
    access: "operator",
    query: pageQuery.extend({
      after: plainText.max(100).optional().describe("The `next` of the page before"),
      verdict: verdict.default("action"),
    }),
    response: z.object({ results: z.array(result), next }),
    async handle({ app, caller, query }) {
      await app.access.audit.record(caller, "inbox.read");
      return app.replays.results(query.verdict, query);
    },
  }),
];
