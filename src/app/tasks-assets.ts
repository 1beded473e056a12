import { z } from "zod";
import type { AssetRequest } from "../assets/types.js";
import { filePath, type Tasks } from "../tasks/index.js";
import { defineTool, type Tool, type ToolContext } from "../tools/index.js";
import type { Capabilities } from "./capabilities.js";

const name = filePath.describe("Of the file, without an ending.");
const ENDINGS: Record<string, string> = { "image/jpeg": "jpg", "audio/mpeg": "mp3" };
const slow = { risk: "create", timeoutMs: 180_000, rate: 20 } as const;

/** Charts, pictures and speech, as tools that leave a file with the task. */
export function assetTools({ assets, blobs, store }: Capabilities, { files }: Tasks): Tool[] {
  async function make(name: string, request: AssetRequest, context: ToolContext): Promise<string> {
    const { place, budget: meter, signal } = context;
    const { id, kind, mediaType } = await assets.make(request, {
      customer: place.customer,
      meter,
      signal,
    });
    const path = `${name}.${ENDINGS[mediaType] ?? mediaType.split("/")[1]}`;
    const content = (await blobs.get(id))?.bytes ?? "";
    const file = await files.write(place, { path, content, mediaType });
    await store.write((tx) => blobs.delete(tx, id));
    return `${path} is written (${kind}, stored as ${file.id}).`;
  }

  const chart = defineTool({
    ...slow,
    name: "make_chart",
    manual: {
      purpose: "Draws a bar or line chart from figures.",
      example: { name: "sales", title: "Sales", points: [{ label: "May", value: 40 }] },
      errors: ["Each value must be a number, with no unit."],
    },
    schema: z.strictObject({
      name,
      title: z.string().min(1),
      mark: z.enum(["bar", "line"]).default("bar"),
      points: z
        .array(
          z.strictObject({ label: z.string(), value: z.number(), series: z.string().optional() }),
        )
        .min(1),
      unit: z.string().optional(),
    }),
    run: ({ name, title, ...data }, context) =>
      make(
        name,
        { type: "chart", prompt: title, size: { width: 960, height: 540 }, ...data },
        context,
      ),
  });

  const image = defineTool({
    ...slow,
    name: "make_image",
    manual: {
      purpose: "Makes a picture. With no fitting photo and no image model, it is a card of text.",
      example: { name: "cover", prompt: "A kettle on a kitchen table" },
      errors: ["The content filter may refuse a prompt. Describe something else."],
    },
    schema: z.strictObject({ name, prompt: z.string().min(1) }),
    run: ({ name, prompt }, context) =>
      make(name, { type: "image", prompt, size: { width: 1200, height: 800 } }, context),
  });

  const speech = defineTool({
    ...slow,
    name: "make_speech",
    manual: {
      purpose: "Reads a text aloud into an audio file.",
      example: { name: "summary", text: "Sales rose in May." },
      errors: ["It fails where no speech model is set. Go on without it."],
    },
    schema: z.strictObject({ name, text: z.string().min(1) }),
    run: ({ name, text }, context) => make(name, { type: "speech", prompt: text }, context),
  });

  return [chart, image, speech];
}
