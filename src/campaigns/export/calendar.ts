import type { DateArray } from "ics";
import { headlineOf } from "../copy.js";
import { daysAfter } from "../planner.js";
import type { Version } from "./version.js";

const LINE_BYTES = 75;

const dayOf = (date: string): DateArray => date.split("-").map(Number) as DateArray;

/** An all-day event a piece. Its id never changes, so importing it again makes no second one. */
export async function calendarOf(pieces: Version[][]): Promise<string> {
  const { createEvents } = await import("ics");
  const events = pieces.flatMap((versions) =>
    versions.slice(0, 1).map(({ piece, channel, lines }) => ({
      uid: `${piece.campaign}.${piece.id}@rapport`,
      start: dayOf(piece.date),
      end: dayOf(daysAfter(piece.date, 1)),
      title: `${channel.title}: ${headlineOf(lines)}`,
      description: versions.map(({ link }) => link).join("\n"),
    })),
  );
  const { value, error } = createEvents(events, { productId: "rapport" });
  if (!value) throw error;
  return value.replaceAll("\r\n\t", "").split("\r\n").map(foldByBytes).join("\r\n");
}

/** RFC 5545 counts octets, and the library characters, of which a Chinese one takes three. */
function foldByBytes(line: string): string {
  const lines: string[] = [];
  let current = "";
  for (const character of line) {
    if (Buffer.byteLength(current + character) > LINE_BYTES) {
      lines.push(current);
      current = " ";
    }
    current += character;
  }
  return [...lines, current].join("\r\n");
}
