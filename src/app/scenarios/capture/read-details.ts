import { z } from "zod";
import type { ChatModel, ModelCall } from "../../../models/index.js";
import { fold, withoutSecrets } from "../../../text/index.js";
import { definePrompt, type RenderPrompt } from "../../../workspace/index.js";
import { DETAIL_KINDS, type Detail } from "./details.js";

const FIND = definePrompt(
  "scenario-details",
  new URL("./prompts/scenario-details.md", import.meta.url),
  [],
);

const schema = z.object({
  details: z.array(z.object({ kind: z.enum(DETAIL_KINDS), text: z.string(), standIn: z.string() })),
});

/** A model finds what has no shape and no field, such as a neighbour's name. Code does the replacing. */
export async function readDetails(
  { model, prompt }: { model: ChatModel; prompt: RenderPrompt },
  record: { messages: string[]; results: unknown[] },
  call: Pick<ModelCall, "customerId" | "signal">,
): Promise<Detail[]> {
  const { value } = await model.object({
    ...call,
    purpose: "scenario.details",
    system: prompt(FIND, {}),
    messages: [{ role: "user", text: withoutSecrets(JSON.stringify(record)) }],
    schema,
  });
  const originals = value.details.map(({ text }) => fold(text)).filter(Boolean);
  const repeatsOne = (standIn: string) => originals.some((text) => fold(standIn).includes(text));
  return value.details.map(({ standIn, ...detail }) =>
    repeatsOne(standIn) ? detail : { ...detail, standIn },
  );
}
