import { z } from "zod";
import { fetchService, readUpTo } from "../http.js";
import type { Attempt, Connection } from "./connection.js";
import { type Endpoint, ensureOk, post } from "./endpoint.js";
import { ModelError } from "./failures.js";
import type { ImageSettings } from "./settings.js";
import type { ImageModel, Media } from "./types.js";
import { tally } from "./usage.js";

const LARGEST_BYTES = 32 * 2 ** 20;
const LIMITS = { seconds: 240, patienceSeconds: 60 };
/** Raster formats only: an SVG from outside could carry a script. */
const SIGNATURES = {
  "image/png": /^\x89PNG/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/webp": /^RIFF.{4}WEBP/s,
};

const answerSchema = z.object({
  data: z.array(z.object({ b64_json: z.string().nullish(), url: z.string().nullish() })),
  usage: z
    .object({ input_tokens: z.number().nullish(), output_tokens: z.number().nullish() })
    .nullish(),
});

export function imageModel(settings: ImageSettings, connection: Connection): ImageModel {
  const { endpoint } = connection;

  async function draw(prompt: string, size: string, attempt: Attempt): Promise<Buffer | string> {
    const response = await post(endpoint, "/images/generations", { prompt, size }, attempt.signal);
    const { data, usage } = answerSchema.parse(await response.json());
    const { b64_json: base64, url } = data[0] ?? {};
    const picture = base64 ? Buffer.from(base64.replace(/^data:[^,]*,/, ""), "base64") : url;
    if (!picture) throw new ModelError("empty", endpoint);
    attempt.spend({
      inputTokens: usage?.input_tokens ?? 0,
      outputTokens: usage?.output_tokens ?? 0,
      cost: settings.price,
    });
    return picture;
  }

  return {
    name: settings.model,
    async generate({ prompt, width, height, ...call }) {
      const meter = tally(call.meter);
      const size = nearestSize(settings.sizes, width, height);
      const drawn = await connection.call({ ...call, ...LIMITS, meter }, (attempt) =>
        draw(prompt, size, attempt),
      );
      // A call of its own, so that a failed download never pays for a second picture.
      const fetching = {
        ...call,
        ...LIMITS,
        meter: undefined,
        purpose: `${call.purpose}.download`,
      };
      const bytes =
        typeof drawn === "string"
          ? await connection.call(fetching, (attempt) => download(drawn, endpoint, attempt))
          : drawn;
      return {
        bytes,
        mediaType: typeOf(bytes, endpoint),
        usage: meter.total,
        model: settings.model,
      };
    },
  };
}

/** The nearest shape, and among equal shapes the nearest width. */
function nearestSize(sizes: string[], width: number, height: number): string {
  const distance = (size: string): number => {
    const [across = 1, down = 1] = size.split("x").map(Number);
    const shape = Math.abs(Math.log(across / down / (width / height)));
    return shape + Math.abs(Math.log(across / width)) / 1000;
  };
  return sizes.reduce((best, size) => (distance(size) < distance(best) ? size : best));
}

/** Without the key: the address is often another company's file store. */
async function download(url: string, endpoint: Endpoint, { signal }: Attempt): Promise<Buffer> {
  const response = await ensureOk(await fetchService(new URL(url, endpoint.url), { signal }));
  const bytes = await readUpTo(response.body, LARGEST_BYTES);
  if (bytes.length > LARGEST_BYTES) throw new ModelError("not_a_picture", endpoint);
  return bytes;
}

function typeOf(bytes: Buffer, endpoint: Endpoint): Media["mediaType"] {
  const head = bytes.toString("latin1", 0, 12);
  const known = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head));
  if (!known) throw new ModelError("not_a_picture", endpoint);
  return known[0];
}
