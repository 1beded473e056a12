import { InputError, TooLargeError } from "../errors.js";
import { readDocument } from "../files/index.js";
import type { Attributes } from "./marks/attributes.js";
import { withPictures } from "./pictures/load.js";
import { readingOf } from "./reading.js";
import type { Reading } from "./source.js";
import type { Writing } from "./types.js";

const TITLE_CHARACTERS = 200;
const TEXT_CHARACTERS = 50_000;

/** An article is read as a Markdown file is, so a stamp or a column in it marks it too. */
export async function readArticle(
  id: string,
  { title: typed, text }: Writing,
  marks: Attributes,
): Promise<Reading> {
  const title = typed.replace(/\s+/g, " ").trim();
  if (!title || !text.trim()) {
    throw new InputError("invalid_article", "An article needs both a title and a text.");
  }
  if (title.length > TITLE_CHARACTERS || text.length > TEXT_CHARACTERS) {
    const problem = `An article holds a title of ${TITLE_CHARACTERS} characters and a text of ${TEXT_CHARACTERS}.`;
    throw new TooLargeError("article_too_long", problem, { fix: "Split it, or upload a file." });
  }
  const bytes = Buffer.from(text);
  const document = await readDocument(bytes, `${title}.md`, { encoding: "utf-8" });
  const read = await readingOf(id, { ...document, title }, bytes, { rules: [marks] });
  const { drafts, ...reading } = await withPictures(id, read, {});
  // Where a column marks every row, only those parts have text, and the article is still to be kept.
  const own = drafts.find((draft) => draft.id === id) ?? {
    id,
    title,
    blocks: [],
    attributes: marks,
  };
  const parts = drafts.filter((draft) => draft !== own);
  return { ...reading, drafts: [{ ...own, markdown: text }, ...parts] };
}
