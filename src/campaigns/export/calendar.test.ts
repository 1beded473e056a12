import { expect, it } from "vitest";
import { calendarOf } from "./calendar.js";

it.each(["让水一直保持合适的温度".repeat(9), "🍵 tea ".repeat(30).trim()])(
  "folds lines at 75 bytes, between characters: %s",
  async (title) => {
    const piece = { campaign: "kettle", id: "email-1", date: "2027-03-01" };
    const calendar = await calendarOf([[{ piece, channel: { title }, lines: [], link: "" }]]);
    const lines = Buffer.from(calendar).toString().split("\r\n");
    expect(lines.filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
    expect(lines.join("\r\n").replaceAll("\r\n ", "")).toContain(`SUMMARY:${title}`);
  },
);
