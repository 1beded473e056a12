import { expect, test } from "vitest";
import { faultsOf, TRADES } from "../../../testing/trades.js";

// Terms alone miss some first messages that have none of a flow's words, but must start no flow wrongly.
const needsNoEmbedding = (texts, expected) => texts.length > 1 || expected.flow === null;

test.each(Object.keys(TRADES))(
  "with no embedding, values and corrections are read: %s",
  async (trade) => expect(await faultsOf(trade, {}, needsNoEmbedding)).toEqual([]),
  120_000,
);
