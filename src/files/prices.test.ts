import fc from "fast-check";
import { expect, it } from "vitest";
import { PRICE_LIST_FORMATS, writePriceList } from "../../testing/price-lists.js";
import { parseDocument } from "./parse-document.js";

const FORMATS = { md: "markdown" };
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const amount = fc.integer({ min: 1, max: 9999 });
const price = fc.record({
  dollars: amount,
  cents: fc.nat(99),
  raisedCents: fc.boolean(),
  footnote: sometimes(fc.integer({ min: 1, max: 9 })),
  was: sometimes(amount),
  cost: sometimes(amount),
});
const priceList = fc.integer({ min: 1, max: 3 }).chain((width) => {
  const row = fc.record({
    prices: fc.array(price, { minLength: 1, maxLength: width }),
    hidden: fc.boolean(),
  });
  return fc.array(row, { minLength: 1, maxLength: 6 }).map((rows) => ({
    seasons: ["Spring", "Summer", "Winter"].slice(0, width),
    rows: rows.map(({ prices, hidden }, at) => ({
      room: `Room ${"ABCDEF"[at]}`,
      prices,
      hidden: hidden && at > 0,
    })),
  }));
});

function asSeen({ dollars, cents, raisedCents, footnote, was }) {
  const mark = footnote && !raisedCents ? ` ${"¹²³⁴⁵⁶⁷⁸⁹"[footnote - 1]}` : "";
  return `${was ? `~~$${was}~~ ` : ""}$${(dollars + cents / 100).toFixed(2)}${mark}`;
}

it.each(PRICE_LIST_FORMATS)(
  "reads back exactly the visible prices of a .%s file",
  { timeout: 180_000 },
  async (extension) => {
    const property = fc.asyncProperty(priceList, async (list) => {
      const bytes = writePriceList(list, extension);
      const format = FORMATS[extension] ?? extension;
      const { blocks, notices = [] } = await parseDocument({ bytes, name: "rates", format });
      const rows = list.rows
        .filter((row) => !row.hidden)
        .map(({ room, prices }) => [
          room,
          ...list.seasons.map((_, at) => asSeen(prices[at] ?? prices.at(-1))),
        ]);
      expect(blocks).toEqual([{ type: "table", header: ["Room", ...list.seasons], rows }]);
      const hides = list.rows.some((row) => row.hidden || row.prices.some(({ cost }) => cost));
      expect(notices.length > 0).toBe(hides && extension !== "csv");
    });
    await fc.assert(property, { seed: 20, numRuns: 100 });
  },
);
