import { InputError, TooLargeError } from "../errors.js";
import { sentences, truncateTokens } from "../text/index.js";
import type { Attempt, Connection } from "./connection.js";
import { post } from "./endpoint.js";
import { ModelError } from "./failures.js";
import type { SpeechSettings } from "./settings.js";
import type { SpeechModel } from "./types.js";
import { NO_USAGE, tally } from "./usage.js";

/** The API takes 4,096 characters a request. */
const LONGEST_PART = 4000;
/** gpt-4o-mini-tts also takes only 2,000 tokens, and our count is an estimate. */
const MOST_PART_TOKENS = 1500;
const LONGEST_TEXT = 100_000;
const LIMITS = { seconds: 120, patienceSeconds: 20 };

export function speechModel(settings: SpeechSettings, connection: Connection): SpeechModel {
  const { endpoint } = connection;

  async function say(input: string, attempt: Attempt): Promise<Buffer> {
    const fields = { input, voice: settings.voice, response_format: "mp3" };
    const response = await post(endpoint, "/audio/speech", fields, attempt.signal);
    const audio = Buffer.from(await response.arrayBuffer());
    if (audio.length === 0) throw new ModelError("empty", endpoint);
    if (/json|html/.test(response.headers.get("content-type") ?? "")) {
      throw new ModelError("unreadable", endpoint, { said: audio.toString() });
    }
    attempt.spend({ ...NO_USAGE, cost: (input.length * settings.price) / 1e6 });
    return audio;
  }

  return {
    name: settings.model,
    async speak({ text, ...call }) {
      ensureSpeakable(text);
      const meter = tally(call.meter);
      const audio: Buffer[] = [];
      for (const part of partsOf(text)) {
        const options = { ...call, ...LIMITS, meter };
        audio.push(await connection.call(options, (attempt) => say(part, attempt)));
      }
      const bytes = Buffer.concat(audio);
      return { bytes, mediaType: "audio/mpeg", usage: meter.total, model: settings.model };
    },
  };
}

function ensureSpeakable(text: string): void {
  if (text.trim() === "") throw new InputError("empty_text", "There is no text to read aloud.");
  if (text.length > LONGEST_TEXT) {
    throw new TooLargeError("text_too_long", `At most ${LONGEST_TEXT} characters are read aloud.`);
  }
}

/** Cut after a sentence wherever one ends in reach. */
function partsOf(text: string): string[] {
  const ends = [...sentences(text).map((sentence) => sentence.end), text.length];
  const parts: string[] = [];
  for (let start = 0; start < text.length; ) {
    const window = text.slice(start, start + LONGEST_PART);
    const reach = start + (truncateTokens(window, MOST_PART_TOKENS).length || window.length);
    const splitsPair = (text.codePointAt(reach - 1) ?? 0) > 0xffff;
    const end = ends.findLast((at) => at > start && at <= reach) ?? reach - Number(splitsPair);
    parts.push(text.slice(start, end).trim());
    start = end;
  }
  return parts.filter(Boolean);
}
