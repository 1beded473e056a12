import { expect, test } from "vitest";
import { faultsOf, TRADES } from "../../../testing/trades.js";

test.each(Object.keys(TRADES))("everyday exchanges end rightly: %s", async (trade) => {
  expect(await faultsOf(trade, { localModels: true })).toEqual([]);
});
