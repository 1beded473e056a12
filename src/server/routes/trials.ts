import { PassThrough } from "node:stream";
import { z } from "zod";
import type { StaffCaller } from "../../access/index.js";
import type { TrialView } from "../../app/trials/index.js";
import { MAX_FILE_BYTES } from "../../attachments/index.js";
import type { ErrorReport } from "../../errors.js";
import { reportedFailure } from "../failures.js";
import { type Call, route } from "../route.js";
import { attachment, event, plainText, tracedTurn, uploadIds } from "../schemas.js";
import type { Frame } from "../stream.js";
import { bodyOf, fileName, headersFor } from "./files.js";

const settings = z.enum(["draft", "live"]);
const agents = z.array(z.object({ id: z.string(), name: z.string() }));
const after = z.number().describe("The offset of the event that it follows");

const trial = z.object({
  id: z.string(),
  settings,
  agent: z.string(),
  customer: z.string(),
  events: z.array(event),
  turns: z.array(tracedTurn),
  pretended: z
    .array(
      z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("call"), after, tool: z.string(), args: z.unknown() }),
        z.object({
          kind: z.literal("mail"),
          after,
          to: z.string(),
          text: z.string().optional().describe("For admins only"),
        }),
      ]),
    )
    .describe("What a real conversation would have done outside"),
  approvals: z.array(
    z.object({
      id: z.string(),
      action: z.string(),
      args: z.unknown(),
      basis: z.object({ rule: z.string() }).optional(),
    }),
  ),
  requests: z.array(z.object({ id: z.string(), title: z.string(), text: z.string() })),
});

type TrialCall = Call<StaffCaller> & { params: { id: string } };

const reachOf = ({ caller, params }: TrialCall) => ({ id: params.id, owner: caller.id });

/** A one-time code proves any address, and so opens any guest's orders. */
function shownTo({ caller }: TrialCall, view: TrialView): z.input<typeof trial> {
  if (caller.role === "admin") return view;
  return { ...view, pretended: view.pretended.map((each) => ({ ...each, text: undefined })) };
}

/** What a stream's `data` holds: the reply so far, and at last that it is stored, or why not. */
export type TrialFrame = { draft: string } | { done: true } | { error: ErrorReport };

type Sending = (onDraft?: (text: string) => void) => Promise<TrialView>;

async function* framesOf({ app }: TrialCall, send: Sending): AsyncGenerator<Frame> {
  const frames = new PassThrough({ objectMode: true });
  const write = (frame: TrialFrame) => frames.write({ data: JSON.stringify(frame) });
  send((draft) => write({ draft }))
    .then(
      () => write({ done: true }),
      (error) => write({ error: reportedFailure(error, app.runtime.log) }),
    )
    .finally(() => frames.end());
  yield* frames.iterator({ destroyOnReturn: false });
}

export const trialRoutes = [
  route("POST /api/v1/trials", {
    summary: "Begin a trial: a conversation that counts nowhere and changes nothing",
    access: "operator",
    body: z.strictObject({
      settings,
      agent: z.string().optional(),
      customer: plainText.trim().min(1).max(200).default("guest").describe("Whom the tester plays"),
    }),
    response: trial,
    async handle({ app, caller, body }) {
      const played = await app.customers.find(body.customer);
      if (played) await app.access.audit.record(caller, "customer.read", played);
      return app.trials.begin({ ...body, owner: caller.id });
    },
  }),

  route("GET /api/v1/trials/agents", {
    summary: "List the agents that a trial can talk to",
    access: "operator",
    response: z.object({ live: agents, draft: agents, unpublished: z.boolean() }),
    async handle({ app }) {
      const { settings = app.settings(), isUnpublished } = await app.versions.draft();
      const live = [...app.settings().agents.values()];
      return { live, draft: [...settings.agents.values()], unpublished: isUnpublished };
    },
  }),

  route("GET /api/v1/trials/{id}", {
    summary: "Get a trial of your own. It is kept for a day after its last use",
    access: "operator",
    response: trial,
    handle: async (call) => shownTo(call, await call.app.trials.view(reachOf(call))),
  }),

  route("POST /api/v1/trials/{id}/messages", {
    summary:
      "Write as the trial's customer, and get the reply; `Accept: text/event-stream` streams it",
    access: "operator",
    body: z.strictObject({
      text: z.string().optional(),
      files: uploadIds,
      choice: z.string().min(1).max(64).optional(),
    }),
    response: trial,
    produces: "text/event-stream",
    async handle(call) {
      const send: Sending = (onDraft) => call.app.trials.send(reachOf(call), call.body, onDraft);
      const streams = call.http.req.header("accept")?.includes("text/event-stream");
      return streams ? call.stream(() => framesOf(call, send)) : shownTo(call, await send());
    },
  }),

  route("POST /api/v1/trials/{id}/decisions", {
    summary: "Play staff: decide one of the trial's approvals or requests",
    access: "operator",
    body: z.strictObject({ id: plainText.max(100), approve: z.boolean() }),
    response: trial,
    async handle(call) {
      const decision = { ...call.body, by: call.caller.name };
      return shownTo(call, await call.app.trials.decide(reachOf(call), decision));
    },
  }),

  route("POST /api/v1/trials/{id}/conversations", {
    summary: "Start a new conversation in a trial, which keeps the agent's memory",
    access: "operator",
    response: trial,
    handle: async (call) => shownTo(call, await call.app.trials.startAfresh(reachOf(call))),
  }),

  route("POST /api/v1/trials/{id}/attachments", {
    summary: "Upload a file for a trial's next message",
    access: "operator",
    upload: true,
    maxBytes: MAX_FILE_BYTES,
    query: z.object({ name: fileName }),
    response: attachment,
    handle: async (call) =>
      call.app.trials.upload(reachOf(call), { name: call.query.name, bytes: await bodyOf(call) }),
  }),

  route("GET /api/v1/trials/{id}/attachments/{file}", {
    summary: "Get a file of a trial",
    access: "operator",
    produces: "application/octet-stream",
    async handle(call) {
      const file = await call.app.trials.file(reachOf(call), call.params.file);
      return call.http.body(new Uint8Array(file.bytes), 200, headersFor(file));
    },
  }),
];
