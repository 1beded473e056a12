import { type Migration, primaryKey, required } from "../store/index.js";

declare module "../store/types.js" {
  interface Tables {
    model_usage: {
      id: string;
      at: number;
      model: string;
      purpose: string;
      /** No `customer_id`: what was spent stays on the books when the customer is erased. */
      spender: string | null;
      input_tokens: number;
      cached_tokens: number;
      output_tokens: number;
      cost: number;
      ms: number;
      failure: string | null;
    };
  }
}

const usage: Migration = {
  name: "models/001-usage",
  async up({ schema }, { text, integer, real }) {
    await schema
      .createTable("model_usage")
      .addColumn("id", text, primaryKey)
      .addColumn("at", integer, required)
      .addColumn("model", text, required)
      .addColumn("purpose", text, required)
      .addColumn("spender", text)
      .addColumn("input_tokens", integer, required)
      .addColumn("output_tokens", integer, required)
      .addColumn("cost", real, required)
      .addColumn("ms", integer, required)
      .addColumn("failure", text)
      .execute();
    await schema.createIndex("model_usage_at").on("model_usage").column("at").execute();
    await schema
      .createIndex("model_usage_spender")
      .on("model_usage")
      .columns(["spender", "at"])
      .execute();
  },
};

const cachedTokens: Migration = {
  name: "models/002-cached-tokens",
  async up({ schema }, { integer }) {
    await schema
      .alterTable("model_usage")
      .addColumn("cached_tokens", integer, (column) => column.notNull().defaultTo(0))
      .execute();
  },
};

export const modelsMigrations: Migration[] = [usage, cachedTokens];
