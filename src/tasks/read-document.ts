import { z } from "zod";
import { InputError } from "../errors.js";
import type { Passage } from "../knowledge/index.js";
import { defineTool, type Tool } from "../tools/index.js";
import type { TasksDeps } from "./deps.js";

const MOST_LISTED = 500;

/** Passages as a stored page has its text: headings after #s, and cells between bars. */
export function textOfPassages(passages: Pick<Passage, "heading" | "text" | "kind">[]): string {
  const lines = passages.flatMap(({ heading, text, kind }, index) => [
    ...(heading && heading !== passages[index - 1]?.heading ? [`## ${heading}`] : []),
    kind === "rows" ? text.replace(/; (?=[^;:\n]{1,60}: )/g, " | ") : text,
  ]);
  return lines.join("\n");
}

export function readDocumentTool(knowledge: TasksDeps["knowledge"]): Tool {
  async function listDocuments(): Promise<string> {
    const { documents, next } = await knowledge.list({ limit: MOST_LISTED });
    const lines = documents.map(({ id, title }) => `${id}: ${title}`);
    if (next) lines.push("There are more. Find them with search_documents.");
    return lines.join("\n") || "There are no documents.";
  }

  return defineTool({
    name: "read_document",
    manual: {
      purpose: "Reads the whole of one of the company's own documents, or with no id lists them.",
      example: { id: "returns.md" },
      errors: ["If it is not found, list them, or take the id from search_documents."],
    },
    schema: z.strictObject({ id: z.string().min(1).optional() }),
    risk: "read",
    async run({ id }, { place }) {
      if (place.customer) {
        throw new InputError("customer_data", "In a conversation, use search_documents.");
      }
      if (id === undefined) return listDocuments();
      const { title, content } = await knowledge.read(id);
      return `# ${title}\n${textOfPassages(content)}`;
    },
  });
}
