import { createHash } from "node:crypto";
import type { Block } from "../files/types.js";
import { detectLanguage } from "../text/index.js";
import { type Chunk, chunk, withContext } from "./chunk.js";
import { keywordsOf } from "./keywords.js";
import { pacer } from "./pacing.js";
import { faqText } from "./split-table.js";
import type { PassageRow } from "./tables.js";
import type { Attributes } from "./types.js";

/** A document as it was read, before it is cut into passages. */
export interface Draft {
  id: string;
  title: string;
  blocks: Block[];
  /** A pin is one passage, however long: its title is the question that this answers. */
  answer?: string;
  attributes: Attributes;
  encoding?: string;
  /** Where its staff-only rows were kept, if the column that marked them may have been dropped. */
  formerPart?: string;
}

export type NewPassage = Omit<PassageRow, "version" | "position">;

export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}

function chunksOf({ title, blocks, answer }: Draft): Iterable<Chunk> {
  if (answer === undefined) return chunk(title, blocks);
  return [{ section: 1, heading: "", text: faqText(title, answer), kind: "faq" }];
}

export async function passagesOf(draft: Draft): Promise<NewPassage[]> {
  const { id, title } = draft;
  const pace = pacer();
  const passages = new Map<string, NewPassage>();
  for (const { section, heading, text, kind } of chunksOf(draft)) {
    const input = withContext({ title, heading, text });
    const first = digest(id, input);
    const key = passages.has(first) ? digest(id, input, passages.size) : first;
    passages.set(key, {
      id: key,
      document_id: id,
      section,
      heading,
      text,
      kind,
      language: detectLanguage(input),
      terms: keywordsOf(`${title}\n${heading}\n${text}`).join(" "),
    });
    await pace();
  }
  return [...passages.values()];
}
