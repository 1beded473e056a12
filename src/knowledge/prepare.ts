import { createHash } from "node:crypto";
import type { Picture } from "../files/index.js";
import type { Block } from "../files/types.js";
import { pacer } from "../pacing.js";
import { detectLanguage } from "../text/index.js";
import { type Chunk, chunk, withContext } from "./chunk.js";
import { keywordsOf } from "./keywords.js";
import type { Attributes } from "./marks/attributes.js";
import { withAltText } from "./pictures/alt-text.js";
import { digestOfPicture, type PlacedPicture } from "./pictures/stored.js";
import { faqText } from "./split-table.js";
import type { PassageRow } from "./tables.js";

/** A document as it was read, before it is cut into passages. */
export interface Draft {
  id: string;
  title: string;
  blocks: Block[];
  /** The pictures that could be read, by the `src` that the blocks give. */
  pictures?: Map<string, Picture>;
  /** A pin is one passage, however long: its title is the question that this answers. */
  answer?: string;
  /** An article as it was written, to be edited again. */
  markdown?: string;
  attributes: Attributes;
  encoding?: string;
  /** Where its staff-only rows were kept, if the column that marked them may have been dropped. */
  formerPart?: string;
  /** Names the words that may be a staff-only stamp, and their place. */
  doubt?: string;
}

export type NewPassage = Omit<PassageRow, "version" | "position">;

/** What is stored of a document beside its own row. */
export interface Contents {
  passages: NewPassage[];
  pictures: PlacedPicture[];
}

export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}

export function chunksOf({ title, blocks, answer }: Draft): Iterable<Chunk> {
  if (answer === undefined) return chunk(title, withAltText(blocks));
  return [{ section: 1, heading: "", text: faqText(title, answer), kind: "faq" }];
}

export async function contentsOf(draft: Draft): Promise<Contents> {
  const { id, title } = draft;
  const pace = pacer();
  const passages = new Map<string, NewPassage>();
  const placed = new Map<string, PlacedPicture>();
  for (const { section, heading, text, kind, pictures = [] } of chunksOf(draft)) {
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
    for (const { src, alt } of pictures) {
      const picture = draft.pictures?.get(src);
      if (!picture) continue;
      const same = digestOfPicture(picture);
      const entry = placed.get(same) ?? { ...picture, alt, passages: [] };
      entry.passages.push(key);
      placed.set(same, entry);
    }
    await pace();
  }
  return { passages: [...passages.values()], pictures: [...placed.values()] };
}

/** Which pictures a document shows, and where. Empty if it names none. */
export function pictureDigests({ blocks, pictures }: Draft): string[] {
  return blocks.flatMap((block, position) =>
    (block.pictures ?? []).map(({ src, alt }) => {
      const picture = pictures?.get(src);
      return digest(position, alt, picture && digestOfPicture(picture));
    }),
  );
}
