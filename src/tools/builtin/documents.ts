import { z } from "zod";
import type { Knowledge, Passage } from "../../knowledge/index.js";
import { defineTool } from "../define.js";
import type { Tool } from "../types.js";

export function searchDocumentsTool(knowledge: Pick<Knowledge, "search">): Tool {
  return defineTool({
    name: "search_documents",
    manual: {
      purpose: "Finds passages in the company's own documents.",
      example: { query: "return policy" },
      errors: ["If no document matches, try other words once."],
    },
    schema: z.strictObject({ query: z.string().min(1).max(1000) }),
    risk: "read",
    async run({ query }, { signal, place }) {
      const staff = place.customer === undefined;
      const options = { top: staff ? 8 : 3, staff, signal };
      const { hits, answerable } = await knowledge.search(query, options);
      if (hits.length === 0) return "No document matches.";
      const doubt = answerable ? [] : ["These are the nearest passages. They may not answer it."];
      return {
        text: [...doubt, ...hits.map(describePassage)].join("\n\n"),
        data: hits.map(({ id, document }) => ({ id, document })),
      };
    },
  });
}

function describePassage({ document, heading, text }: Passage): string {
  return `[${[document, heading].filter(Boolean).join(" > ")}]\n${text}`;
}
