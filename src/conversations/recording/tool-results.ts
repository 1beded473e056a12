// What tools answered in each turn is kept for a while, so that the turn can be replayed.
import { DAY_MS } from "../../durations.js";
import {
  type Customer,
  type CustomerHooks,
  type Migration,
  required,
  type Store,
  type Tx,
} from "../../store/index.js";
import type { RecordedCall } from "../actions/types.js";
import type { Parts } from "../parts.js";

export const RECORDED_DAYS = 30;

export interface ToolResults {
  calls: RecordedCall[];
  /** The address that the customer had proved by the end of the turn. */
  email?: string | undefined;
}

declare module "../../store/types.js" {
  interface Tables {
    tool_results: {
      conversation_id: string;
      customer_id: string;
      turn_id: string;
      at: number;
      body: Uint8Array;
    };
  }
}

export const toolResultsMigration: Migration = {
  name: "conversations/010-tool-results",
  async up({ schema }, { text, integer, bytes, customerId }) {
    await schema
      .createTable("tool_results")
      .addColumn("conversation_id", text, required)
      .$call(customerId)
      .addColumn("turn_id", text, required)
      .addColumn("at", integer, required)
      .addColumn("body", bytes, required)
      .execute();
    await schema.createIndex("tool_results_at").on("tool_results").column("at").execute();
  },
};

export async function saveToolResults(
  tx: Tx,
  customer: Customer,
  turn: { conversation_id: string; turn_id: string; at: number },
  results: ToolResults,
): Promise<void> {
  if (results.calls.length === 0) return;
  const row = { ...turn, customer_id: customer.id, body: customer.sealJson(results) };
  await tx.insertInto("tool_results").values(row).execute();
}

export function scheduleToolResultSweep({ jobs, store, runtime }: Parts): void {
  jobs.schedule("conversations.sweep-tool-results", DAY_MS, async () => {
    const oldest = runtime.now() - RECORDED_DAYS * DAY_MS;
    await store.write((tx) => tx.deleteFrom("tool_results").where("at", "<", oldest).execute());
  });
}

export function toolResultHooks(store: Store): CustomerHooks {
  return {
    name: "toolResults",
    async export(customer) {
      const theirs = store.db.selectFrom("tool_results").where("customer_id", "=", customer.id);
      return (await theirs.selectAll().orderBy("at").execute()).map((row) => ({
        conversation: row.conversation_id,
        at: row.at,
        ...customer.openJson<ToolResults>(row.body),
      }));
    },
    // Any argument or result may repeat what was forgotten.
    async forget(tx, customer) {
      await tx.deleteFrom("tool_results").where("customer_id", "=", customer.id).execute();
    },
  };
}
