import { expect, it } from "vitest";
import { readCsvDocument } from "./sheets.js";

const blocksOf = async (...lines) => (await readCsvDocument(lines.join("\n"), "a.csv")).blocks;

it.each([
  [false, "Check-in,3 pm", "Check-out,11 am"],
  [false, "Pets,Welcome", "Smoking,Not allowed"],
  [false, "Breakfast,Included", "Parking,$20"],
  [false, "早餐,免费", "停车,20元"],
  [false, "Tea,$3", "Cake,$5"],
  [false, "Is there a pool?,Yes", "Is there a gym?,No"],
  [false, "Twin,120,150", "Loft,90,110"],
  [true, "Region,Days", "Alaska,4"],
  [true, "房型,门市价", "大床房,680"],
  [true, "Question,Answer", "Parking,Behind the hotel"],
  [true, "Guests ask,We say", "Is there a pool?,Yes"],
  [true, "Item,Price per 100 g", "Tea,$3"],
  [true, "Room,2026,2027", "Twin,1200,1300"],
  [true, "Item,10,50", "Pen,$3,$2"],
  [true, "No,Room,View", "1,Twin,Sea"],
])("finds a header (%s) in %s over %s", async (hasHeader, first, second) => {
  const [{ header, rows }] = await blocksOf(first, second);
  expect(hasHeader ? header : rows[0]).toEqual(first.split(","));
  expect(rows).toHaveLength(hasHeader ? 1 : 2);
});

it("gives a second table its own header, and keeps a table over an empty row", async () => {
  const lines = [
    "Room,Low,High",
    "Twin,1,2",
    "",
    "Loft,3,4",
    "",
    "Spa",
    "Treatment,Minutes,Price",
    "Facial,30,80",
  ];
  expect(await blocksOf(...lines)).toEqual([
    {
      type: "table",
      header: ["Room", "Low", "High"],
      rows: [
        ["Twin", "1", "2"],
        ["Loft", "3", "4"],
      ],
    },
    { type: "paragraph", text: "Spa" },
    { type: "table", header: ["Treatment", "Minutes", "Price"], rows: [["Facial", "30", "80"]] },
  ]);
});

it("puts a row of units into the header, and passes over a code fence", async () => {
  expect(await blocksOf("```csv", "Room,Price,Size", ",$,(m²)", "Twin,90,20", "```")).toEqual([
    { type: "table", header: ["Room", "Price ($)", "Size (m²)"], rows: [["Twin", "90", "20"]] },
  ]);
});

it("never takes a row with a yes or a no for another table's header", async () => {
  const lines = ["Item,Price,Staff only", "Tea,$3,", "", "Override,Ask a manager,yes", "Cake,$5,"];
  expect(await blocksOf(...lines)).toMatchObject([{ rows: { length: 3 } }]);
});
