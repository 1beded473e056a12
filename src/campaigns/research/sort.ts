import { z } from "zod";
import { everyWording } from "../../text/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { Brief } from "../brief.js";
import type { Subject } from "../claims/types.js";
import type { CampaignsDeps } from "../deps.js";

const TOKENS_A_LINE = 10;

const sortPrompt = definePrompt(
  "campaign-sort",
  new URL("./prompts/campaign-sort.md", import.meta.url),
  ["product", "brief"],
);

export interface Sortable {
  heading?: string | undefined;
  text: string;
}

/**
 * Whom each line is about. It is settled once, before any copy exists, so no claim can sway it.
 * A line that the model does not place belongs to something else.
 */
export async function sortBySubject(
  { models, prompt }: CampaignsDeps,
  brief: Brief,
  lines: Sortable[],
  signal?: AbortSignal,
): Promise<(line: Sortable) => Subject> {
  if (lines.length === 0) return () => "other";
  const numbered = lines.flatMap(({ heading, text }, index) => {
    const line = `${index + 1}. ${text.replace(/\s+/g, " ")}`;
    return heading === lines[index - 1]?.heading ? [line] : [`[${heading}]`, line];
  });
  const numbers = z.array(z.int()).meta({ maxItems: lines.length });
  const { value } = await models.requireChat("chat", "sorting a campaign's evidence").object({
    purpose: "campaign.sort",
    system: prompt(sortPrompt, {
      product: everyWording(brief.product).join(" / "),
      brief: [brief.value, brief.offer ?? ""].flatMap(everyWording).join(" "),
    }),
    messages: [{ role: "user", text: numbered.join("\n") }],
    schema: z.object({ product: numbers, business: numbers }),
    maxOutputTokens: 200 + lines.length * TOKENS_A_LINE,
    signal,
  });
  return (line) => {
    const number = lines.indexOf(line) + 1;
    if (value.product.includes(number)) return "product";
    return value.business.includes(number) ? "business" : "other";
  };
}
