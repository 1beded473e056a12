import type { LanguageModelV3 } from "@ai-sdk/provider";
import { z } from "zod";
import { InputError } from "../errors.js";
import type { Endpoint } from "./endpoint.js";
import { PRESETS } from "./presets.js";
import { type ChatSettings, ownChatSettings } from "./settings.js";

/** The preset that assumes nothing about a service, and asks for no key. */
const PROVIDER = "openai-compatible";

/** A program's own AI SDK model, described as a configured one is, so that one client serves both. */
export interface OwnChat {
  settings: ChatSettings;
  endpoint: Endpoint;
}

const optionSchema = ownChatSettings.extend({
  model: z.custom<LanguageModelV3>(
    (model) => z.object({ specificationVersion: z.literal("v3") }).safeParse(model).success,
    "should be a LanguageModelV3, as the providers of AI SDK 6 make",
  ),
});

/** Reads the library's `chatModel` option. */
export function ownChatOf(option: z.input<typeof optionSchema>): OwnChat {
  const { data, error } = optionSchema.safeParse(option);
  if (error) {
    throw new InputError("invalid_request", `chatModel is not valid:\n${z.prettifyError(error)}`);
  }
  const { model, ...chosen } = data;
  const settings: ChatSettings = {
    ...chosen,
    provider: PROVIDER,
    model: model.modelId,
    extraBody: {},
    thinking: false,
  };
  const endpoint: Endpoint = {
    setting: "chatModel",
    settings,
    preset: PRESETS[PROVIDER],
    url: model.provider,
    keyEnv: undefined,
    key: undefined,
    ownModel: model,
  };
  return { settings, endpoint };
}
