import { z } from "zod";
import { ServiceError } from "../errors.js";
import { fetchService } from "../http.js";
import type { Connection } from "./connection.js";
import { authorization, type Endpoint, ensureOk } from "./endpoint.js";
import { failedAs, ModelError } from "./failures.js";
import type { LocalModels } from "./local/index.js";
import type {
  ChatModel,
  Embedder,
  ImageModel,
  ServiceCheck,
  SpeechModel,
  TranscriptionModel,
} from "./types.js";

const purpose = "doctor";
const LISTING_SECONDS = 10;
const NAMES_SHOWN = 12;

const listingSchema = z.object({
  data: z.array(z.object({ id: z.string(), shutdown_date: z.string().nullish() })),
});

export function chatCheck(model: ChatModel, connection: Connection): ServiceCheck {
  return remoteCheck(connection, async () => {
    const ask = (text: string) => ({
      purpose,
      messages: [{ role: "user" as const, text }],
      maxOutputTokens: 40,
    });
    await model.generate({ ...ask("Say hello in one word."), onText() {}, onReset() {} });
    await model.object({ ...ask("What is 2 + 3?"), schema: z.object({ sum: z.number() }) });
    return "It streams an answer and writes JSON.";
  });
}

export function embeddingCheck(embedder: Embedder, connection: Connection): ServiceCheck {
  return remoteCheck(connection, async () => {
    const [vector] = await embedder.embed(["Is breakfast included?", "含早餐吗？"]);
    return `It gives vectors of ${vector?.length} numbers.`;
  });
}

export function speechCheck(model: SpeechModel, connection: Connection): ServiceCheck {
  return remoteCheck(connection, async () => {
    await model.speak({ purpose, text: "Hello." });
    return "It speaks.";
  });
}

/** The header of a WAV file that holds one second at 8 kHz, in one channel of 16 bits. */
const WAV_HEADER =
  "52494646a43e000057415645666d74201000000001000100401f0000803e00000200100064617461803e0000";

export function transcriptionCheck(
  model: TranscriptionModel,
  connection: Connection,
): ServiceCheck {
  return remoteCheck(connection, async () => {
    const bytes = Buffer.concat([Buffer.from(WAV_HEADER, "hex"), Buffer.alloc(16_000)]);
    await model.transcribe({
      purpose,
      audio: { name: "silence.wav", mediaType: "audio/wav", bytes },
    });
    return "It took a second of silence.";
  });
}

/** A picture costs real money, so the service is only asked what it offers. */
export function imageCheck(model: ImageModel, connection: Connection): ServiceCheck {
  const { endpoint } = connection;
  return remoteCheck(connection, async () => {
    const options = { purpose, seconds: LISTING_SECONDS, patienceSeconds: 0 };
    const offered = await connection
      .call(options, ({ signal }) => listModels(endpoint, signal))
      .catch((error) => {
        if (!failedAs(error, "not_found")) throw error;
      });
    if (!offered) return "The server answers, but lists no models. No picture was drawn.";
    if (!offered.some(({ id }) => id === model.name)) throw new ModelError("not_found", endpoint);
    return "The service offers it. No picture was drawn.";
  });
}

export function localChecks(local: LocalModels): ServiceCheck[] {
  return local.status().map(({ job, model }, index) => ({
    name: `models.${job} (${model})`,
    async run() {
      await local.ready();
      const { problem, runtime } = local.status()[index] ?? {};
      if (problem) throw new ServiceError("local_model_failed", problem);
      if (job === "embedding") await local.embedder()?.embed(["Is breakfast included?"]);
      else await local.reranker()?.score("Is breakfast included?", ["Breakfast is free."]);
      return `It runs here, on ${runtime}.`;
    },
  }));
}

function remoteCheck({ endpoint }: Connection, probe: () => Promise<string>): ServiceCheck {
  const { model } = endpoint.settings;
  const offered = () =>
    listModels(endpoint, AbortSignal.timeout(LISTING_SECONDS * 1000)).catch(() => []);
  return {
    name: `${endpoint.setting} (${model})`,
    async run() {
      const finding = await probe().catch(async (error) => {
        if (!(error instanceof ModelError)) throw error;
        throw explained(error, error.kind === "not_found" ? await offered() : []);
      });
      const retires = (await offered()).find(({ id }) => id === model)?.shutdown_date;
      return retires ? `${finding} It shuts down on ${retires}: choose its successor.` : finding;
    },
  };
}

/** A check sends no customer's words, so here the server's own may be shown. */
function explained(error: ModelError, offered: { id: string }[]): ServiceError {
  const said = error.said.replace(/\s+/g, " ").trim().slice(0, 300);
  const names = offered.slice(0, NAMES_SHOWN).map(({ id }) => id);
  const lines = [
    error.problem,
    said && `It said: ${said}`,
    names.length > 0 && `Among its models: ${names.join(", ")}.`,
    error.fix,
  ];
  return new ServiceError(error.code, lines.filter(Boolean).join("\n"));
}

async function listModels(
  endpoint: Endpoint,
  signal: AbortSignal,
): Promise<z.infer<typeof listingSchema>["data"]> {
  const response = await fetchService(`${endpoint.url}/models`, {
    headers: authorization(endpoint),
    signal,
  });
  return listingSchema.parse(await (await ensureOk(response)).json()).data;
}
