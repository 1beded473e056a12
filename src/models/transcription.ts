import { z } from "zod";
import { fetchService } from "../http.js";
import type { Connection } from "./connection.js";
import { authorization, ensureOk } from "./endpoint.js";
import { ModelError } from "./failures.js";
import type { TranscriptionSettings } from "./settings.js";
import type { TranscriptionModel } from "./types.js";
import { tally } from "./usage.js";

const LIMITS = { seconds: 30, patienceSeconds: 5 };
/** For services that report no length: a voice note is about 16 kbit/s. */
const BYTES_A_SECOND = 2000;
/** For services that report no tokens, so that a limit in tokens holds for audio too. */
const TOKENS_A_SECOND = 10;

const count = z.number().nonnegative().optional().catch(undefined);
const answerSchema = z.object({
  text: z.string(),
  usage: z.object({ seconds: count, input_tokens: count, output_tokens: count }).nullish(),
});

export function transcriptionModel(
  { model, price, extraBody }: TranscriptionSettings,
  connection: Connection,
): TranscriptionModel {
  const { endpoint } = connection;
  return {
    name: model,
    async transcribe({ audio, ...call }) {
      const body = new FormData();
      for (const [name, value] of Object.entries({ model, ...extraBody }))
        body.set(name, typeof value === "string" ? value : JSON.stringify(value));
      // Services tell the format by the extension. The rest of the name is not theirs to know.
      const name = `voice.${audio.name.split(".").at(-1)}`;
      body.set("file", new Blob([new Uint8Array(audio.bytes)], { type: audio.mediaType }), name);

      const meter = tally(call.meter);
      const text = await connection.call({ ...call, ...LIMITS, meter }, async (attempt) => {
        const request = {
          method: "POST",
          headers: authorization(endpoint),
          signal: attempt.signal,
        };
        const response = await fetchService(`${endpoint.url}/audio/transcriptions`, {
          ...request,
          body,
        });
        const answer = answerSchema.safeParse(await (await ensureOk(response)).json()).data;
        if (!answer) throw new ModelError("unreadable", endpoint);
        const seconds = answer.usage?.seconds ?? audio.bytes.length / BYTES_A_SECOND;
        attempt.spend({
          inputTokens: answer.usage?.input_tokens ?? Math.ceil(seconds * TOKENS_A_SECOND),
          outputTokens: answer.usage?.output_tokens ?? 0,
          cost: (seconds / 60) * price,
        });
        return answer.text.trim();
      });
      return { text, usage: meter.total };
    },
  };
}
