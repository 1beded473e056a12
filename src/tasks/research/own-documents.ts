import type { StoredPage } from "../../evidence/index.js";
import { paragraphs } from "../engine/brief.js";
import { textOfPassages } from "../read-document.js";
import type { Run } from "../types.js";
import type { Assignment } from "./assignment.js";
import type { Origin } from "./facts.js";

const MOST_DOCUMENTS = 4;
/** Of a longer document, such as a catalogue, only the passages that were found are read. */
const MOST_PASSAGES = 60;

async function passagesOn(run: Run, { product, question, ours }: Assignment, staff: boolean) {
  const name = ours || product;
  const queries = question ? [name, `${name} ${question}`] : [name];
  const options = { top: 8, staff, signal: run.signal };
  const found = await Promise.all(queries.map((query) => run.knowledge.search(query, options)));
  return [...new Map(found.flatMap(({ hits }) => hits).map((hit) => [hit.id, hit])).values()];
}

/** What customers may read too, and so what may shape a search of the web. */
export async function publicPassages(run: Run, assignment: Assignment): Promise<string> {
  const passages = await passagesOn(run, assignment, false);
  return paragraphs(...passages.slice(0, 4).map((passage) => textOfPassages([passage])));
}

/** The workspace's documents on our product, stored as pages so that the brief can cite them. */
export async function ownDocuments(
  run: Run,
  assignment: Assignment,
): Promise<{ page: StoredPage; origin: Origin }[]> {
  const passages = await passagesOn(run, assignment, true);
  const ids = [...new Set(passages.map(({ document }) => document))].slice(0, MOST_DOCUMENTS);
  return Promise.all(
    ids.map(async (id) => {
      const { title, content, staffOnly } = await run.knowledge.read(id);
      const found = passages.filter(({ document }) => document === id);
      const text = textOfPassages(content.length > MOST_PASSAGES ? found : content);
      const page = await run.evidence.keep({ url: id, title, text });
      return { page, origin: staffOnly ? "staff" : "public" };
    }),
  );
}
