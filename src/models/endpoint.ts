import { APICallError, type LanguageModelV3 } from "@ai-sdk/provider";
import { fetchService } from "../http.js";
import { PRESETS, type Preset } from "./presets.js";
import type { ServiceSettings } from "./settings.js";

export type Environment = Record<string, string | undefined>;

/** Where one configured model is, once the preset has filled in what the settings leave out. */
export interface Endpoint {
  /** Its place in rapport.yaml, such as `models.chat.fallback`. */
  setting: string;
  settings: ServiceSettings;
  preset: Preset;
  url: string;
  keyEnv: string | undefined;
  key: string | undefined;
  /** A model that a program passed in. It makes the requests, and `url` only names its provider. */
  ownModel?: LanguageModelV3;
}

export function endpointOf(setting: string, settings: ServiceSettings, env: Environment): Endpoint {
  const preset = PRESETS[settings.provider];
  const keyEnv = settings.keyEnv ?? preset.keyEnv;
  const key = (keyEnv && env[keyEnv]?.trim()) || undefined;
  // Providers' docs often show the whole route, and people paste that.
  const url = (settings.url ?? preset.url ?? "")
    .replace(/\/$/, "")
    .replace(
      /\/(chat\/completions|embeddings|images\/generations|audio\/(?:speech|transcriptions))$/,
      "",
    );
  return { setting, settings, preset, url, keyEnv, key };
}

export function authorization({ preset, key }: Endpoint): Record<string, string> {
  if (!key) return {};
  return preset.protocol === "anthropic"
    ? { "x-api-key": key, "anthropic-version": "2023-06-01" }
    : { authorization: `Bearer ${key}` };
}

export async function post(
  endpoint: Endpoint,
  route: string,
  fields: object,
  signal: AbortSignal,
): Promise<Response> {
  const { model, extraBody } = endpoint.settings;
  const response = await fetchService(`${endpoint.url}${route}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...authorization(endpoint) },
    body: JSON.stringify({ model, ...fields, ...extraBody }),
    signal,
  });
  return ensureOk(response);
}

/** Fails as the AI SDK does, so that one diagnosis serves every kind of model. */
export async function ensureOk(response: Response): Promise<Response> {
  if (response.ok) return response;
  throw new APICallError({
    message: response.statusText,
    url: response.url,
    requestBodyValues: undefined,
    statusCode: response.status,
    responseHeaders: Object.fromEntries(response.headers),
    responseBody: await response.text(),
  });
}
