import { z } from "zod";
import { InputError } from "../errors.js";
import { readJsonLines } from "../files/index.js";
import type { Customer } from "../store/index.js";
import type { Context } from "./context.js";
import { embedMissing } from "./embedding.js";
import { learn } from "./facts/learn.js";
import { type Incoming, keep, keptMessage, writeContext } from "./record.js";
import type { KeptMessage } from "./storage/entries.js";
import { readMessages } from "./storage/rows.js";
import { CATEGORIES, type ImportOptions, type ImportReport } from "./types.js";
import { parseTime } from "./written-time.js";

const LINES_AT_ONCE = 100;
const LONGEST_TEXT = 20_000;

const problem = (expected: string) => ({
  error: ({ input }: { input?: unknown }) =>
    input == null ? "is missing" : `should be ${expected}`,
});
const name = z
  .union([z.string(), z.int().transform(String)], problem("text or a whole number"))
  .pipe(z.string().regex(/^\P{Cc}{1,200}$/u, "should have 1 to 200 printable characters"));

const transcriptLine = z.object(
  {
    customer: name,
    id: name,
    conversation: name,
    at: z.union([z.string(), z.number()], problem("a time")),
    role: z
      .string(problem("text"))
      .trim()
      .toLowerCase()
      .pipe(z.enum(["customer", "agent", "operator"], "should be customer, agent or operator")),
    speaker: z.string(problem("text")).trim().max(200, "is over 200 characters").nullish(),
    text: z
      .string(problem("text"))
      .max(LONGEST_TEXT, `is over ${LONGEST_TEXT} characters`)
      .regex(/\S/, "is empty"),
  },
  "should be an object",
);

function readLine(value: unknown, timeZone: string): Incoming & { externalId: string } {
  const parsed = transcriptLine.safeParse(value);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(
      ({ path, message }) => `${path.length > 0 ? `"${path.join(".")}"` : "The line"} ${message}`,
    );
    throw new InputError("invalid_line", `${problems.join("; ")}.`);
  }
  const { customer, conversation, at, speaker, ...said } = parsed.data;
  const message = { ...said, at: parseTime(at, timeZone), speaker: speaker || undefined };
  // An old transcript's promises are long kept or broken, so only the customer's words teach.
  const teaches = said.role === "customer";
  return { externalId: customer, message: keptMessage(message, conversation), learn: teaches };
}

/** Ids that restart in each conversation would otherwise lose every message but the first. */
function refuseIfAnother(message: KeptMessage, known: KeptMessage | undefined): void {
  const parts = ["text", "role", "conversation"] as const;
  const differing = known && parts.find((part) => known[part] !== message[part]);
  if (!differing) return;
  throw new InputError(
    "id_taken",
    `This customer already has a message with the id "${message.id}" and another ${differing}. Give each of a customer's messages an id of its own.`,
  );
}

/** Brings past transcripts in. A bad line is reported and the rest go on. */
export async function importTranscripts(
  context: Context,
  path: string,
  { onRefused, onProgress }: ImportOptions = {},
): Promise<ImportReport> {
  const { store, customers, models, cache } = context;
  const known = new Map<string, Customer>();
  const waiting = new Map<Customer, Incoming[]>();
  const report = { imported: 0, duplicates: 0, refused: 0 };
  let read = 0;

  async function write(customer: Customer, incoming: Incoming[]): Promise<void> {
    const { recollection } = await cache.open(customer);
    const unread = incoming
      .filter((each) => each.learn && !recollection.messages.get(each.message.id))
      .map(({ message }) => message)
      .sort((a, b) => a.at - b.at);
    const statements = await learn(unread, {
      ...writeContext(context, CATEGORIES),
      recollection,
      embedder: models.builtInEmbedder(),
      priority: "bulk",
    });
    const { added } = await store.write((tx) => keep(context, tx, customer, incoming, statements));
    report.imported += added.length;
    report.duplicates += incoming.length - added.length;
  }

  async function flush(): Promise<void> {
    if (waiting.size > 0) await models.ready();
    const writes = [...waiting].map(([customer, incoming]) => write(customer, incoming));
    waiting.clear();
    await Promise.all(writes);
    onProgress?.({ label: "Importing", done: read, unit: "items" });
  }

  async function take(value: unknown): Promise<void> {
    const { externalId, ...incoming } = readLine(value, context.timeZone());
    const customer = known.get(externalId) ?? (await customers.ensure(externalId));
    known.set(externalId, customer);
    const { id } = incoming.message;
    const queued = waiting.get(customer) ?? [];
    const twin = queued.find(({ message }) => message.id === id)?.message;
    const [stored] = await readMessages(store.db, customer, [id]);
    refuseIfAnother(incoming.message, twin ?? stored?.entry);
    if (twin) report.duplicates++;
    else waiting.set(customer, [...queued, incoming]);
  }

  for await (const row of readJsonLines(path)) {
    try {
      if ("error" in row) throw new InputError("invalid_line", row.error);
      await take(row.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.refused++;
      onRefused?.(new InputError(error.code, `Line ${row.line}: ${error.message}`));
    }
    if (++read % LINES_AT_ONCE === 0) await flush();
  }
  await flush();

  let done = 0;
  const onDone = (count: number): void => {
    done += count;
    onProgress?.({ label: "Embedding", done, unit: "items" });
  };
  for (const customer of known.values()) await embedMissing(context, customer, { onDone });
  return { ...report, customers: known.size };
}
