import type { Enqueue } from "../runs/index.js";
import type { Customer } from "../store/index.js";
import type { Context } from "./context.js";
import { customersToEmbed, embedMissing, waitsForVectors } from "./embedding.js";
import { extractFacts } from "./facts/extract.js";
import { historyOf, withPredecessors } from "./facts/history.js";
import { EXTRACT_JOB, type ExtractPayload, idsIn } from "./facts/unread.js";
import { readAll, remove } from "./storage/rows.js";
import { CATEGORIES } from "./types.js";
import { summarise } from "./working/summarise.js";

const EMBED_EVERY_MS = 60_000;
const EXPIRE_EVERY_MS = 60 * 60_000;
const CUSTOMERS_AT_ONCE = 200;

export interface Background {
  summarise: Enqueue<{ customer: string; agent: string; conversation: string }>;
  embed: Enqueue<{ customer: string }>;
}

/** Also what re-embeds after a change of model. */
async function embedWaiting(context: Context, signal: AbortSignal): Promise<void> {
  const { store, customers, models } = context;
  const model = models.embedder()?.id;
  if (!model) return;
  for (const id of await customersToEmbed(store.db, model, CUSTOMERS_AT_ONCE)) {
    const customer = await customers.byId(id);
    if (customer) await embedMissing(context, customer, { signal });
  }
}

/** With no server running there is no sweep, so a search asks for the vectors that it missed. */
export async function queueIfWaiting(
  { store, models }: Context,
  background: Background,
  customer: Customer,
): Promise<void> {
  const model = models.embedder()?.id;
  if (!model || !(await waitsForVectors(store.db, customer, model))) return;
  await store.write((tx) => background.embed(tx, { customer: customer.id }, { key: customer.id }));
}

async function removeExpired({ store, customers, runtime }: Context): Promise<void> {
  const now = runtime.now();
  const due = store.db.selectFrom("memories").select("customer_id").where("expires_at", "<=", now);
  for (const { customer_id } of await due.distinct().execute()) {
    const customer = await customers.byId(customer_id);
    if (!customer) continue;
    await store.write(async (tx) => {
      const statements = (await readAll(tx, customer, "fact")).map(({ entry }) => entry);
      const expired = statements.filter(({ expiresAt }) => expiresAt !== null && expiresAt <= now);
      const ids = withPredecessors(
        expired.map(({ id }) => id),
        historyOf(statements),
      );
      await remove(tx, customer, "fact", ids);
    });
  }
}

export function defineBackground(context: Context): Background {
  const { jobs, customers, models, policy } = context;
  jobs.schedule("memory.embed-waiting", EMBED_EVERY_MS, ({ signal }) =>
    embedWaiting(context, signal),
  );
  jobs.schedule("memory.expire", EXPIRE_EVERY_MS, () => removeExpired(context));
  jobs.define<ExtractPayload>({
    name: EXTRACT_JOB,
    gathers: true,
    async run(payload, { signal }) {
      const chat = models.chat();
      if (!chat) return;
      const categories = payload.agent ? policy(payload.agent).learn : CATEGORIES;
      const request = { messageIds: idsIn(payload), categories, signal };
      await extractFacts(context, chat, await customers.require(payload.customer), request);
    },
  });
  return {
    summarise: jobs.define({
      name: "memory.summarise",
      async run({ customer, agent, conversation }, { signal }) {
        const request = { conversation, policy: policy(agent), signal };
        await summarise(context, await customers.require(customer), request);
      },
    }),
    embed: jobs.define({
      name: "memory.embed",
      async run({ customer }, { signal }) {
        await embedMissing(context, await customers.require(customer), { signal });
      },
    }),
  };
}
