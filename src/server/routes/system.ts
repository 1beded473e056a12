import { z } from "zod";
import { pageOf } from "../../access/index.js";
import { MAX_MESSAGE_LENGTH } from "../../conversations/index.js";
import { ConflictError } from "../../errors.js";
import { MODEL_ROLES } from "../../models/index.js";
import { route } from "../route.js";
import { errorReport, next, pageQuery, time } from "../schemas.js";

export const systemRoutes = [
  route("GET /healthz", {
    summary: "200 while the server can reach its database, and SQLite's disk has room",
    access: "anyone",
    unmetered: true,
    response: z.object({ status: z.literal("ok") }),
    async handle({ app }) {
      await app.store.checkHealth();
      return { status: "ok" as const };
    },
  }),

  route("GET /metrics", {
    summary: "Prometheus metrics",
    access: "operator",
    produces: "text/plain",
    handle: async ({ http, metrics }) =>
      http.text(await metrics.render(), 200, {
        "content-type": "text/plain; version=0.0.4; charset=utf-8",
      }),
  }),

  route("GET /api/v1/status", {
    summary: "Get the state of each model and of the settings",
    access: "operator",
    response: z.object({
      models: z.array(
        z.object({
          role: z.enum(MODEL_ROLES),
          model: z.string().nullable(),
          state: z.string(),
          problem: z.string().optional(),
        }),
      ),
      settingsProblem: errorReport.nullable().describe("Why the newest edit is not in force"),
      settingsVersion: z.number().nullable().describe("The version that this server runs on"),
      database: z.enum(["sqlite", "postgres"]),
      timeZone: z.string(),
      url: z.string().describe("Where this server is reached, for the widget's snippet"),
      origins: z.array(z.string()).describe("The sites that may show the widget"),
    }),
    handle: async ({ app, serverUrl }) => ({
      models: app.models.status(),
      settingsProblem: app.workspace.settings.problem ?? (await app.versions.folder.problem()),
      settingsVersion: app.workspace.settings.version,
      database: app.store.dialect,
      timeZone: app.timeZone(),
      url: serverUrl,
      origins: app.settings().server.origins,
    }),
  }),

  route("POST /api/v1/speech", {
    summary: "Read a text aloud with the speech model",
    access: "operator",
    body: z.strictObject({ text: z.string().trim().min(1).max(MAX_MESSAGE_LENGTH) }),
    produces: "audio/mpeg",
    async handle({ app, body, http }) {
      const model = app.models.speech();
      if (!model) {
        throw new ConflictError("no_speech_model", "There is no speech model.", {
          fix: "Set models.speech in rapport.yaml.",
        });
      }
      const { bytes, mediaType } = await model.speak({
        ...body,
        purpose: "read_aloud",
        signal: http.req.raw.signal,
      });
      return http.body(new Uint8Array(bytes), 200, { "content-type": mediaType });
    },
  }),

  route("GET /api/v1/jobs/failed", {
    summary: "List background jobs that failed, such as an alert that could not be sent",
    access: "admin",
    query: pageQuery,
    response: z.object({
      jobs: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          attempts: z.number(),
          error: z.string(),
          retryAt: time.nullable(),
        }),
      ),
      next,
    }),
    async handle({ app, query }) {
      const all = await app.jobs.failed();
      const start = all.findIndex(({ id }) => id === query.after) + 1;
      const { items, next } = pageOf(all.slice(start), query.limit);
      return { jobs: items, next };
    },
  }),

  route("POST /api/v1/jobs/{id}/retry", {
    summary: "Run a failed job again",
    access: "admin",
    handle: ({ app, params }) => app.jobs.retry(params.id),
  }),
];
