import { z } from "zod";
import { captureScenario } from "../../app/scenarios/capture/capture.js";
import { DETAIL_KINDS } from "../../app/scenarios/capture/details.js";
import { EARLY_ENDS } from "../../app/scenarios/capture/transcribe.js";
import { scenarioSettings } from "../../app/scenarios/settings.js";
import { reachConversation } from "../reach.js";
import { route } from "../route.js";

const captured = z.object({
  scenario: scenarioSettings,
  replaced: z.array(
    z.object({ kind: z.enum(DETAIL_KINDS), original: z.string(), standIn: z.string() }),
  ),
  readByModel: z.boolean().describe("If not, a detail that was mentioned in passing may remain"),
  endsEarly: z.enum(EARLY_ENDS).nullable().describe("Why it ends before the conversation did"),
});

export const captureRoutes = [
  route("POST /api/v1/conversations/{id}/scenario", {
    summary: "Draft a scenario from a conversation, without personal details. It saves nothing",
    access: "operator",
    response: captured,
    async handle(call) {
      const conversation = await reachConversation(call, call.params.id, "conversation.capture");
      return captureScenario(call.app, conversation, call.http.req.raw.signal);
    },
  }),

  route("POST /api/v1/trials/{id}/scenario", {
    summary: "Draft a scenario from a trial of your own. It saves nothing",
    access: "operator",
    response: captured,
    handle: ({ app, caller, params, http }) =>
      app.trials.inspect({ id: params.id, owner: caller.id }, (stage, conversation) =>
        captureScenario(stage.app, conversation, http.req.raw.signal),
      ),
  }),
];
