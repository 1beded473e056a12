import type { Block, Heading, Paragraph, PictureLink } from "../files/types.js";
import { truncateTokens } from "../text/index.js";
import { splitTable } from "./split-table.js";
import { type Piece, splitText } from "./split-text.js";
import type { PassageKind } from "./types.js";

export interface Chunk {
  /** Chunks of one section are about one thing, and lend each other their words in a search. */
  section: number;
  heading: string;
  text: string;
  kind: PassageKind;
  pictures?: PictureLink[];
}

/** A long text with no headings is taken to change its subject about this often. */
const SECTION_CHUNKS = 8;
const LEAD_TOKENS = 48;
export const READ_BY_OCR = "(OCR)";

interface Part {
  headings: Heading[];
  blocks: Exclude<Block, Heading>[];
}

/** The blocks under each heading. A heading with nothing under it becomes text, to be found. */
function* partsOf(blocks: Block[]): Generator<Part> {
  let part: Part = { headings: [], blocks: [] };
  function* close(nextLevel: number): Generator<Part> {
    const last = part.headings.at(-1);
    if (part.blocks.length > 0) yield part;
    else if (last && last.level >= nextLevel) {
      const text = { type: "paragraph", text: last.text, ocr: last.ocr } as const;
      yield { headings: part.headings, blocks: [text] };
    }
  }
  for (const block of blocks) {
    if (block.type === "heading") {
      yield* close(block.level);
      const above = part.headings.filter((heading) => heading.level < block.level);
      part = { headings: [...above, block], blocks: [] };
    } else if (part.blocks[0] && part.blocks[0].ocr !== block.ocr) {
      yield part;
      part = { headings: part.headings, blocks: [block] };
    } else part.blocks.push(block);
  }
  yield* close(0);
}

type Illustrated = Piece & { pictures: PictureLink[] };

/** Each piece has the pictures of the paragraphs that it holds any part of. */
function* splitProse(paragraphs: Paragraph[]): Generator<Illustrated> {
  const whole = paragraphs.map(({ text }) => text).join("\n");
  const spans: { from: number; to: number; pictures: PictureLink[] }[] = [];
  let from = 0;
  for (const { text, pictures } of paragraphs) {
    if (pictures) spans.push({ from, to: from + text.length, pictures });
    from += text.length + 1;
  }
  let count = 0;
  let end = 0;
  for (const text of splitText(whole)) {
    const start = whole.indexOf(text, end);
    end = start + text.length;
    const held = spans.filter((span) => span.from < end && start < span.to);
    const pictures = held.flatMap((span) => span.pictures);
    yield { kind: "text", text, continues: count++ % SECTION_CHUNKS > 0, pictures };
  }
}

function* piecesOf(blocks: Part["blocks"]): Generator<Illustrated> {
  const paragraphs: Paragraph[] = [];
  for (const block of blocks) {
    if (block.type === "paragraph") paragraphs.push(block);
    else {
      yield* splitProse(paragraphs.splice(0));
      for (const piece of splitTable(block)) yield { ...piece, pictures: block.pictures ?? [] };
    }
  }
  yield* splitProse(paragraphs);
}

/** Cuts a document along its headings, sentences and rows. No text is lost. */
export function* chunk(title: string, blocks: Block[]): Generator<Chunk> {
  let section = 0;
  const begun = new Set<Heading>();
  for (const part of partsOf(blocks)) {
    const names = part.headings.map(({ text }) => text).filter((text) => text !== title);
    // The heading goes wherever a passage is cited, so that is where a scan is marked.
    const heading = [...names, ...(part.blocks[0]?.ocr ? [READ_BY_OCR] : [])].join(" > ");
    for (const { kind, text, continues, pictures: own } of piecesOf(part.blocks)) {
      if (!continues) section++;
      // A picture right under a heading goes with the first passage there.
      const opened = part.headings.filter((above) => !begun.has(above));
      for (const above of opened) begun.add(above);
      const pictures = [...opened.flatMap((above) => above.pictures ?? []), ...own];
      yield { section, heading, text, kind, ...(pictures.length > 0 && { pictures }) };
    }
  }
}

/** A passage as the embedder and the reranker read it: led by what it is about. */
export function withContext(passage: { title: string; heading: string; text: string }): string {
  const { title, heading, text } = passage;
  const lead = [text.startsWith(title) ? "" : title, heading].filter(Boolean);
  return [...lead.map((line) => truncateTokens(line, LEAD_TOKENS)), text].join("\n");
}
