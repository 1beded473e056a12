import { z } from "zod";
import type { StaffCaller } from "../../access/index.js";
import type { App } from "../../app.js";
import { HIGHLIGHT_KINDS } from "../../conversations/desk/brief.js";
import { DESK_REASONS, MAX_MESSAGE_LENGTH } from "../../conversations/index.js";
import { reachConversation } from "../reach.js";
import { route } from "../route.js";
import { emotion, event, limit, time, uploadIds } from "../schemas.js";
import type { Frame } from "../stream.js";

const inboxItem = z.object({
  conversation: z.string(),
  agent: z.string(),
  customer: z.string(),
  status: z.enum(["waiting", "claimed", "watch", "agent"]),
  priority: z.enum(["normal", "urgent", "emergency", "crisis"]),
  inCrisis: z.boolean(),
  reason: z.enum(DESK_REASONS).nullable(),
  intent: z.string().nullable(),
  emotion: emotion.nullable(),
  operator: z.string().nullable(),
  email: z.string().nullable(),
  since: time,
  summary: z.string(),
  highlights: z
    .array(z.object({ kind: z.enum(HIGHLIGHT_KINDS), text: z.string() }))
    .describe("The lines of `summary`, without their labels"),
  lastTurns: z.array(event),
  cost: z.number().describe("What the chat model was paid for the agent's replies"),
});

const written = z.strictObject({ text: z.string() });

export const inboxRoutes = [
  route("GET /api/v1/inbox", {
    summary: "List the conversations that need a person, crises first",
    access: "operator",
    query: z.object({ after: z.coerce.number().int().min(0).default(0), limit }),
    response: z.object({
      items: z.array(inboxItem),
      next: z.number().nullable(),
      onDuty: z.boolean(),
    }),
    async handle({ app, caller, query }) {
      await app.access.audit.record(caller, "inbox.read");
      const { desk, duty } = app.conversations;
      const page = await desk.list({ offset: query.after, limit: query.limit });
      return { ...page, onDuty: await duty.isOnDuty() };
    },
  }),

  route("GET /api/v1/inbox/changes", {
    summary: "Follow the inbox: an event at once, and whenever the list may have changed",
    access: "operator",
    produces: "text/event-stream",
    handle: async ({ app, stream }) => stream((signal) => changes(app, signal)),
  }),

  route("PUT /api/v1/presence", {
    summary: "Say that you are at the desk, which holds for 90 s, or that you have left",
    access: "operator",
    body: z.strictObject({ present: z.boolean() }),
    response: z.object({ onDuty: z.boolean() }),
    async handle({ app, caller, body }) {
      const { duty, inbox } = app.conversations;
      await (body.present ? duty.markPresent(caller.id) : duty.markAway(caller.id));
      await inbox.shareOut();
      inbox.searchIndex.keepWarm();
      return { onDuty: await duty.isOnDuty() };
    },
  }),

  route("GET /api/v1/conversations/{id}/brief", {
    summary: "Get what an operator needs to take a conversation on",
    access: "operator",
    response: inboxItem,
    async handle(call) {
      const { id } = await reachConversation(call, call.params.id);
      return call.app.conversations.desk.item(id);
    },
  }),

  route("POST /api/v1/conversations/{id}/claim", {
    summary: "Take a conversation, unless someone else has it",
    access: "operator",
    handle: ({ app, caller, params }) =>
      app.conversations.desk.claim(params.id, caller.name, personIdOf(caller)),
  }),

  route("POST /api/v1/conversations/{id}/replies", {
    summary: "Reply to the customer, which takes the conversation over",
    access: "operator",
    body: z.strictObject({
      text: z.string().default(""),
      files: uploadIds,
      untranslated: z
        .string()
        .max(MAX_MESSAGE_LENGTH)
        .optional()
        .describe("What `text` was translated from. Only staff see it"),
    }),
    response: event,
    handle: ({ app, caller, params, body }) =>
      app.conversations.desk.reply(params.id, caller.name, body, body.files, personIdOf(caller)),
  }),

  route("POST /api/v1/conversations/{id}/notes", {
    summary: "Add a note that only staff see",
    access: "operator",
    body: written.extend({
      mentions: z
        .array(z.string())
        .max(50)
        .optional()
        .describe("People's ids. Left out, those whose name follows an @"),
    }),
    handle: ({ app, caller, params, body }) =>
      app.conversations.inbox.note(params.id, caller.name, { ...body, author: caller.id }),
  }),

  route("POST /api/v1/conversations/{id}/hand-back", {
    summary: "Let the agent answer again",
    access: "operator",
    handle: ({ app, caller, params }) => app.conversations.desk.handBack(params.id, caller.name),
  }),

  route("POST /api/v1/conversations/{id}/resolve", {
    summary: "Hand back, and count the matter as settled",
    access: "operator",
    handle: ({ app, caller, params }) => app.conversations.desk.resolve(params.id, caller.name),
  }),
];

/** A key is no person, and so is never an assignee. */
function personIdOf({ id, session }: StaffCaller): string | undefined {
  return session && id;
}

async function* changes({ conversations }: App, signal: AbortSignal): AsyncGenerator<Frame> {
  for await (const also of conversations.inbox.changes(signal)) {
    yield { data: JSON.stringify({ type: "changed", ...(also.length > 0 && { also }) }) };
  }
}
