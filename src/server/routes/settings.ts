import { z } from "zod";
import { NotFoundError } from "../../errors.js";
import { showFiles } from "../../versions/index.js";
import { route } from "../route.js";
import { errorReport, plainText } from "../schemas.js";
import * as schemas from "./settings-schemas.js";

const { count, revision, conflicts, side } = schemas;

const CONFLICT = {
  code: "draft_conflict",
  message:
    "Someone has changed the same settings, so nothing was saved. Send it again with `resolve`.",
};

function versionIn(params: { number: string }): number {
  const { data } = count.safeParse(Number(params.number));
  if (data === undefined) throw new NotFoundError("version_not_found", "There is no such version.");
  return data;
}

export const settingsRoutes = [
  route("GET /api/v1/settings/live", {
    summary: "Get the live settings, and any files that clash with them",
    access: "operator",
    response: schemas.shownFiles.extend({
      version: z.number(),
      conflict: z
        .object({ id: z.string(), origin: z.enum(["folder", "apply"]), conflicts })
        .nullable()
        .describe("`mine` is what the files say, and `theirs` what is live"),
    }),
    async handle({ app: { versions } }) {
      const { number, files } = await versions.liveFiles();
      return { version: number, ...showFiles(files), conflict: await versions.folder.conflict() };
    },
  }),

  route("POST /api/v1/settings/live/settle", {
    summary: "Choose between the files and the live version where they clash",
    access: "admin",
    body: z.strictObject({ id: z.string().max(100), keep: z.enum(["files", "live"]) }),
    async handle({ app, caller, body }) {
      await app.access.audit.record(caller, "settings.settle");
      await app.versions.folder.settle(body, caller.name);
      await app.versions.refresh();
    },
  }),

  route("GET /api/v1/settings/draft", {
    summary: "Get the draft of the settings",
    access: "operator",
    response: schemas.draft,
    async handle({ app }) {
      const { base, isLocked, isUnpublished, files, ...draft } = await app.versions.draft();
      return {
        ...draft,
        ...showFiles(files),
        liveVersion: base,
        locked: isLocked,
        unpublished: isUnpublished,
      };
    },
  }),

  route("PATCH /api/v1/settings/draft", {
    summary: "Edit the draft. A 409 holds both sides of each conflict, and nothing is saved",
    access: "admin",
    maxBytes: 1024 * 1024,
    body: z.strictObject({
      revision,
      edits: z.array(schemas.edit).max(200),
      resolve: z.strictObject({ revision, keep: side }).optional().describe("Answers a 409"),
    }),
    response: z.object({ revision: z.number(), conflicts, error: errorReport.optional() }),
    async handle({ app, caller, body, http }) {
      await app.access.audit.record(caller, "settings.edit");
      const result = await app.versions.edit(body, caller.name);
      if (result.conflicts.length === 0) return result;
      http.status(409);
      return { ...result, error: CONFLICT };
    },
  }),

  route("GET /api/v1/settings/draft/diff", {
    summary: "Compare the draft with the live version",
    access: "operator",
    response: schemas.diff.extend({ revision: z.number() }),
    handle: ({ app }) => app.versions.draftDiff(),
  }),

  route("POST /api/v1/settings/draft/settle", {
    summary: "Choose between the draft and the live version where they clash",
    access: "admin",
    body: z.strictObject({ revision, keep: side }),
    async handle({ app, caller, body }) {
      await app.access.audit.record(caller, "settings.settle");
      await app.versions.settleClashes(body);
    },
  }),

  route("POST /api/v1/settings/draft/discard", {
    summary: "Discard the draft's changes",
    access: "admin",
    body: z.strictObject({ revision }),
    async handle({ app, caller, body }) {
      await app.access.audit.record(caller, "settings.discard");
      await app.versions.discard(body);
    },
  }),

  route("POST /api/v1/settings/draft/publish", {
    summary: "Run the checks and publish the draft",
    access: "admin",
    body: z.strictObject({
      revision,
      note: plainText.trim().max(500).optional(),
      override: z.boolean().optional().describe("Publish in spite of the failures last returned"),
    }),
    response: z.object({
      version: z.number().nullable().describe("Null if the failures held it back"),
      failures: schemas.failures,
    }),
    async handle({ app, caller, body, http }) {
      const action = body.override ? "settings.override" : "settings.publish";
      await app.access.audit.record(caller, action);
      return app.versions.publish({ ...body, signal: http.req.raw.signal }, caller.name);
    },
  }),

  route("GET /api/v1/settings/versions", {
    summary: "List the versions of the settings, newest first",
    access: "operator",
    query: z.object({
      after: z.coerce.number().pipe(count).optional(),
      limit: z.coerce.number().int().min(1).max(100).default(20),
    }),
    response: z.object({ versions: z.array(schemas.version), next: z.number().nullable() }),
    handle: ({ app, query }) => app.versions.list(query),
  }),

  route("GET /api/v1/settings/versions/{number}/diff", {
    summary: "Compare a version with the one before it",
    access: "operator",
    response: schemas.diff,
    handle: ({ app, params }) => app.versions.diff(versionIn(params)),
  }),

  route("GET /api/v1/settings/versions/{number}/restore", {
    summary: "See what rolling back to a version would change",
    access: "operator",
    response: schemas.diff.extend({
      liveVersion: z.number(),
      kept: z.array(schemas.place).describe("Files-only settings, which stay as they are"),
    }),
    handle: ({ app, params }) => app.versions.previewRestore(versionIn(params)),
  }),

  route("POST /api/v1/settings/versions/{number}/restore", {
    summary: "Roll back to a version, by making a new one like it",
    access: "admin",
    body: z.strictObject({ liveVersion: count.describe("The live version that you saw") }),
    response: z.object({ version: z.number() }),
    async handle({ app, caller, params, body }) {
      await app.access.audit.record(caller, "settings.restore");
      const request = { ...body, number: versionIn(params) };
      return { version: await app.versions.restore(request, caller.name) };
    },
  }),
];
