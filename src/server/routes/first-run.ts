import { z } from "zod";
import {
  FIRST_RUN_STATES,
  FIRST_RUN_STEPS,
  readFirstRun,
  writeFirstRun,
} from "../../app/first-run.js";
import { InputError } from "../../errors.js";
import { route } from "../route.js";

const progress = z.strictObject({ state: z.enum(FIRST_RUN_STATES), step: z.enum(FIRST_RUN_STEPS) });

export const firstRunRoutes = [
  route("GET /api/v1/first-run", {
    summary: "Get how far the console's guide to a new workspace has come",
    access: "admin",
    response: progress,
    handle: ({ app }) => readFirstRun(app),
  }),

  route("PUT /api/v1/first-run", {
    summary: "Move that guide to a step, skip it or finish it",
    access: "admin",
    body: progress,
    handle: ({ app, body }) => writeFirstRun(app.store, body),
  }),

  // It takes no address, so it can reach only what the draft was allowed to name.
  route("POST /api/v1/settings/draft/check-chat-model", {
    summary: "Ask the draft's chat model two short questions; a failure names its cause",
    access: "admin",
    async handle({ app }) {
      const { settings, problem } = await app.versions.draft();
      if (!settings)
        throw new InputError("invalid_settings", problem?.message ?? "The draft does not load.");
      await app.models.checkChatOf(settings.models);
    },
  }),
];
