import { z } from "zod";
import {
  hasRefusal,
  limitsSchema,
  planSchema,
  researchRequestSchema,
  statusSchema,
  type TaskEvent,
  taskEventSchema,
  taskFileSchema,
  taskRequestSchema,
  taskSchema,
  withPictures,
} from "../../tasks/index.js";
import { route } from "../route.js";
import { next, pageQuery, plainText, shortName, time } from "../schemas.js";
import type { Frame } from "../stream.js";

const offset = z.coerce.number().int().min(0);
const fileQuery = z.object({
  path: plainText,
  version: offset.optional().describe("Default: the newest"),
});
const changed = { access: "operator", response: taskSchema } as const;

async function* framesOf(events: AsyncGenerator<TaskEvent>): AsyncGenerator<Frame> {
  for await (const event of events) yield { id: event.offset, data: JSON.stringify(event) };
}

export const taskRoutes = [
  route("POST /api/v1/tasks", {
    ...changed,
    summary: "Start a task, which then runs in the background",
    body: taskRequestSchema,
    handle: ({ app, body }) => app.tasks.start(body),
  }),

  route("POST /api/v1/research", {
    ...changed,
    summary: "Start market research, as a task",
    body: researchRequestSchema,
    maxBytes: 5 * 2 ** 20,
    handle: ({ app, body }) => app.tasks.research(body),
  }),

  route("GET /api/v1/tasks", {
    summary: "List tasks, newest first",
    access: "operator",
    query: pageQuery.extend({ status: statusSchema.optional() }),
    response: z.object({
      tasks: z.array(
        taskSchema
          .pick({ id: true, goal: true, status: true, queued: true, spent: true, createdAt: true })
          .extend({ refused: z.boolean().describe("A person refused a call that a step needed.") }),
      ),
      next,
    }),
    async handle({ app, query }) {
      const found = await app.tasks.list(query);
      const tasks = found.map((task) => ({ ...task, refused: hasRefusal(task) }));
      return { tasks, next: tasks[query.limit - 1]?.id ?? null };
    },
  }),

  route("GET /api/v1/tasks/{id}", {
    summary: "Get a task with its plan, cost, result and files",
    access: "operator",
    response: taskSchema.extend({ files: z.array(taskFileSchema.omit({ diff: true })) }),
    handle: async ({ app: { tasks }, params: { id } }) => ({
      ...(await tasks.get(id)),
      files: await tasks.files.list(id),
    }),
  }),

  route("GET /api/v1/tasks/{id}/events", {
    summary: "Read each thought, call and result, or follow them with `Accept: text/event-stream`",
    access: "operator",
    query: z.object({ after: offset.default(0).describe("Exclusive") }),
    response: z.object({ events: z.array(taskEventSchema) }),
    produces: "text/event-stream",
    async handle({ app: { tasks }, params, query, http, stream }) {
      const { id } = await tasks.get(params.id);
      if (!http.req.header("accept")?.includes("text/event-stream")) {
        return { events: await tasks.events(id, query.after) };
      }
      const after = offset.safeParse(http.req.header("last-event-id")).data ?? query.after;
      return stream((signal) => framesOf(tasks.follow(id, after, signal)));
    },
  }),

  route("GET /api/v1/tasks/{id}/file", {
    summary: "Download one of a task's files",
    access: "operator",
    query: fileQuery,
    produces: "application/octet-stream",
    async handle({ app, params, query, http }) {
      const { bytes, mediaType } = await app.tasks.files.read(params.id, query.path, query.version);
      const stored = Buffer.from(bytes);
      const content =
        mediaType === "text/html"
          ? await withPictures(app.tasks.files, params.id, stored.toString())
          : stored;
      // A model wrote it, so it never runs as a page of ours.
      return http.body(content, 200, {
        "content-type": mediaType.startsWith("text/") ? `${mediaType}; charset=utf-8` : mediaType,
        "content-security-policy":
          "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
      });
    },
  }),

  route("GET /api/v1/tasks/{id}/text", {
    summary: "Read one of a task's text files, and what it changed in the file that it replaced",
    access: "operator",
    query: fileQuery,
    response: taskFileSchema.pick({ diff: true }).extend({ text: z.string() }),
    async handle({ app, params, query }) {
      const { bytes, diff } = await app.tasks.files.read(params.id, query.path, query.version);
      return { text: Buffer.from(bytes).toString(), diff };
    },
  }),

  route("GET /api/v1/approvals/{id}/file", {
    summary: "See what a call that waits for approval would write to the team's folder",
    access: "operator",
    response: z.object({
      file: z
        .object({
          path: z.string(),
          text: z.string(),
          replaces: z.boolean(),
          diff: z.string().optional(),
        })
        .nullable(),
    }),
    async handle({ app, caller, params }) {
      await app.access.audit.record(caller, "approvals.read");
      const call = await app.runs.approvals.get(params.id);
      const file = call?.status === "pending" ? await app.toolbox.fileChangeOf(call) : undefined;
      return { file: file ?? null };
    },
  }),

  route("PUT /api/v1/tasks/{id}/plan", {
    ...changed,
    summary: "Replace a plan that is under review",
    body: planSchema,
    handle: ({ app, params, body }) => app.tasks.editPlan(params.id, body),
  }),

  route("POST /api/v1/tasks/{id}/answers", {
    ...changed,
    summary: "Answer a task's questions, by their ids",
    body: z.strictObject({ answers: z.record(z.string(), z.string()) }),
    handle: ({ app, params, body }) => app.tasks.answer(params.id, body.answers),
  }),

  route("POST /api/v1/tasks/{id}/resume", {
    ...changed,
    summary: "Go on after a review, a pause, a failure or a spent budget",
    body: z.strictObject({ limits: limitsSchema.optional() }),
    handle: ({ app, params, body }) => app.tasks.resume(params.id, body.limits),
  }),

  route("POST /api/v1/tasks/{id}/pause", {
    ...changed,
    summary: "Pause a task",
    handle: ({ app, params }) => app.tasks.pause(params.id),
  }),

  route("POST /api/v1/tasks/{id}/cancel", {
    ...changed,
    summary: "Cancel a task for good",
    handle: ({ app, params }) => app.tasks.cancel(params.id),
  }),

  route("DELETE /api/v1/tasks/{id}", {
    summary: "Delete a task that has ended, with its events, files and conclusions",
    access: "admin",
    handle: ({ app, params }) => app.tasks.remove(params.id),
  }),

  route("GET /api/v1/pages/{id}", {
    summary: "Read a stored page that a report cites",
    access: "operator",
    response: z.object({ url: z.string(), title: z.string(), text: z.string(), fetchedAt: time }),
    handle: ({ app, params }) => app.tasks.page(params.id),
  }),

  route("POST /api/v1/task-plans", {
    summary: "Save a task's plan under a name, to run it again",
    access: "operator",
    body: z.strictObject({ task: plainText, name: shortName }),
    handle: ({ app, body }) => app.tasks.savePlan(body.task, body.name),
  }),

  route("GET /api/v1/task-plans", {
    summary: "List the saved plans and the teams",
    access: "operator",
    response: z.object({
      plans: z.array(z.object({ name: z.string(), goal: z.string(), plan: planSchema })),
      teams: z.array(z.string()),
    }),
    handle: async ({ app: { tasks } }) => ({
      plans: await tasks.savedPlans(),
      teams: tasks.teams(),
    }),
  }),
];
