import { z } from "zod";
import { localModelSettings } from "./local/index.js";
import { PRESETS, PROVIDERS, type Provider } from "./presets.js";

const address = z
  .url({ protocol: /^https?$/, error: "Write a whole address, such as http://127.0.0.1:8080/v1." })
  .refine((url) => !/^\w+:\/\/[^/]*@|[?#]/.test(url), {
    error: "The address cannot hold a password or a query. Name the key with keyEnv.",
  });

const service = {
  model: z.string().min(1).describe("The model's name, as the service spells it."),
  url: address.optional().describe("The API's base address. Left out, the provider's usual one."),
  keyEnv: z
    .string()
    .regex(/^[A-Z_][A-Z0-9_]*$/, "Name an environment variable, such as MY_KEY, not the key.")
    .optional()
    .describe("The environment variable that holds the key. Left out, the provider's usual one."),
  timeoutSeconds: z
    .number()
    .positive()
    .max(3600)
    .optional()
    .describe("The longest wait for an answer, or for the next piece of a streamed one."),
  retries: z.int().min(0).max(10).default(2).describe("Further tries after a passing failure."),
  extraBody: z
    .record(z.string(), z.json())
    .default({})
    .describe("Fields added to every request, for what only this service knows."),
};

const amount = z.number().nonnegative();
const provider = "Which service, and so which preset.";
const hasAddress = (settings: { provider: Provider; url?: string }): boolean =>
  Boolean(settings.url ?? PRESETS[settings.provider].url);
const needsAddress = {
  path: ["url"],
  error: "This provider needs a url, such as http://127.0.0.1:8080/v1.",
};

const chatFields = {
  provider: z.enum(PROVIDERS).describe(provider),
  ...service,
  temperature: z.number().min(0).max(2).optional().describe("Left out, the service's default."),
  topP: z.number().min(0).max(1).optional().describe("Left out, the service's default."),
  maxOutputTokens: z.int().positive().optional().describe("The most that any one call may write."),
  thinking: z.boolean().default(false).describe("Let the model think before it answers."),
  nativeTools: z.boolean().default(true).describe("False for a model that cannot call tools."),
  vision: z.boolean().default(false).describe("Show the model the photos that customers send."),
  price: z
    .strictObject({
      input: amount,
      output: amount,
      cachedInput: amount.optional().describe("Input that is read from the provider's cache."),
      cacheWrite: amount.optional().describe("Input that is written to it."),
    })
    .default({ input: 0, output: 0 })
    .describe("The price of a million tokens, in your currency."),
};

const oneChatModel = z.strictObject(chatFields).refine(hasAddress, needsAddress);

/** What applies to a chat model that a program passes in. The model itself knows the rest. */
export const ownChatSettings = z.strictObject(chatFields).omit({
  provider: true,
  model: true,
  url: true,
  keyEnv: true,
  extraBody: true,
  thinking: true,
});

const chat = z
  .strictObject({
    ...chatFields,
    fallback: oneChatModel.optional().describe("Asked when this model fails."),
  })
  .refine(hasAddress, needsAddress);

const remoteEmbedding = z
  .strictObject({
    provider: z.enum(PROVIDERS).exclude(["anthropic", "deepseek"]).describe(provider),
    ...service,
    price: amount.default(0).describe("The price of a million tokens, in your currency."),
  })
  .refine(hasAddress, needsAddress);

const mediaProvider = z.enum(["openai", "openai-compatible"]).describe(provider);

const image = z
  .strictObject({
    provider: mediaProvider,
    ...service,
    sizes: z
      .array(z.string().regex(/^[1-9]\d*x[1-9]\d*$/, "Write a size like 1024x1024."))
      .min(1)
      .default(["1024x1024", "1536x1024", "1024x1536"])
      .describe("The sizes that the service draws."),
    price: amount.default(0).describe("The price of one picture, in your currency."),
  })
  .refine(hasAddress, needsAddress);

const speech = z
  .strictObject({
    provider: mediaProvider,
    ...service,
    voice: z.string().min(1).default("alloy").describe("The voice's name."),
    price: amount.default(0).describe("The price of a million characters, in your currency."),
  })
  .refine(hasAddress, needsAddress);

const transcription = z
  .strictObject({
    provider: mediaProvider,
    ...service,
    price: amount.default(0).describe("The price of a minute of audio, in your currency."),
  })
  .refine(hasAddress, needsAddress);

const none = z.strictObject({ provider: z.literal("none").describe("Switches it off.") });

export const modelsSettings = z
  .strictObject({
    chat: chat.optional().describe("Writes replies. Left out, the agent quotes its documents."),
    reasoning: chat.optional().describe("Plans and long writing. Left out, the chat model."),
    embedding: z
      .discriminatedUnion("provider", [localModelSettings, none, remoteEmbedding])
      .prefault({ provider: "local" })
      .describe("Finds by meaning. `none` switches every local model off."),
    rerank: z
      .discriminatedUnion("provider", [localModelSettings, none])
      .prefault({ provider: "local" })
      .describe("Orders the best passages, and judges whether they answer."),
    image: image.optional().describe("Draws pictures."),
    speech: speech.optional().describe("Reads text aloud."),
    transcription: transcription.optional().describe("Writes down customers' voice notes."),
  })
  .prefault({});

export type ModelsSettings = z.output<typeof modelsSettings>;
export type ChatSettings = z.output<typeof oneChatModel>;
export type EmbeddingSettings = z.output<typeof remoteEmbedding>;
export type ImageSettings = z.output<typeof image>;
export type SpeechSettings = z.output<typeof speech>;
export type TranscriptionSettings = z.output<typeof transcription>;
export type ServiceSettings =
  ChatSettings | EmbeddingSettings | ImageSettings | SpeechSettings | TranscriptionSettings;
