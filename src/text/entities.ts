import { findDates, type Moment } from "./dates.js";
import type { Unsaid } from "./days.js";
import { findMentions, type Mention } from "./mentions.js";
import { tidy } from "./numerals.js";
import { spanOf, withoutOverlaps } from "./spans.js";
import type { Span } from "./types.js";

export interface Entity extends Span {
  type: "date" | "time" | "money" | "number" | "phone" | "email" | "url" | "code";
  /** In one form however it was written: 2026-03-05, 15:00, 300, +12125550100, SKU-4471. */
  value: string;
  /** The currency of money (CNY), or what a number counts or measures (person, night, %). */
  unit?: string;
  /** What a date or a time leaves to its context. A time may leave its half of the day. */
  unsaid?: Unsaid | "half";
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

function describe(mention: Mention): Omit<Entity, keyof Span> | undefined {
  const written = mention.text.normalize("NFKC");
  switch (mention.type) {
    case "url":
      return { type: "url", value: written };
    case "email":
      return { type: "email", value: written.toLowerCase() };
    case "code":
      return { type: "code", value: written.replace("#", "").toUpperCase() };
    case "phone":
      return { type: "phone", value: mention.number };
    case "time": {
      // Nobody who says 三点 or "3 o'clock" to a business means the night.
      const hour = mention.ambiguous && mention.hour < 7 ? mention.hour + 12 : mention.hour;
      const value = `${twoDigits(hour)}:${twoDigits(mention.minute)}`;
      return { type: "time", value, ...(mention.ambiguous && { unsaid: "half" }) };
    }
    case "quantity": {
      const { amount, unit } = mention;
      if (unit) {
        const type = unit.kind === "currency" ? "money" : "number";
        return { type, value: String(tidy(amount * unit.factor)), unit: unit.name };
      }
      // An order number keeps its leading zeros and all its digits; "the first one" counts nothing.
      if (/^(?:0\d{3,}|\d{7,})$/.test(written)) return { type: "code", value: written };
      return /^one$/i.test(written) ? undefined : { type: "number", value: String(amount) };
    }
    case "date":
      return undefined;
  }
}

export function findEntities(text: string, moment: Moment): Entity[] {
  const dates = findDates(text, moment).map(
    ({ date, ...span }): Entity => ({ ...span, type: "date", value: date }),
  );
  const dateEnds = new Set(dates.map(({ end }) => end));
  const others = findMentions(text).flatMap((mention): Entity[] => {
    const described = describe(mention);
    // In 明晚8点 the 明晚 belongs to the date, though it also tells the time's half of the day.
    const shared = mention.type === "time" && dateEnds.has(mention.start + 2) ? 2 : 0;
    const span = spanOf(text, { start: mention.start + shared, end: mention.end });
    return described ? [{ ...span, ...described }] : [];
  });
  const addresses = others.filter(({ type }) => type === "url" || type === "email");
  return withoutOverlaps([...addresses, ...dates, ...others]);
}
