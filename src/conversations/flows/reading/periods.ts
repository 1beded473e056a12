import { type Entity, formatDay, parseDay, tidy } from "../../../text/index.js";
import { type Period, unitNamed, unitOf } from "../roles.js";
import type { Value } from "../types.js";
import { type Asking, formOf } from "./asking.js";
import { formatTime, minutesOf } from "./context.js";

/** In days for a date, and in minutes for a time. */
const SIZES: Record<Period["type"], Record<string, number>> = {
  date: { night: 1, day: 1, week: 7 },
  time: { minute: 1, hour: 60 },
};
const SCALES = {
  date: { toNumber: (date: Value) => parseDay(String(date)), toValue: formatDay },
  time: { toNumber: minutesOf, toValue: formatTime },
};

export type Values = Map<string, Value>;

/** Turns a last day into a number of nights, or the other way round, whichever the flow has. */
export function completePeriods(values: Values, { flow, slots }: Asking): void {
  const form = formOf(flow);
  for (const { type, start, end, length, countsLastDay } of form.periods) {
    const { toNumber, toValue } = SCALES[type];
    const extra = Number(countsLastDay);
    const first = values.get(start) ?? slots[start]?.value;
    const [last, count] = [values.get(end), values.get(length)];
    const lengthSlot = form.slots[length];
    const size = SIZES[type][unitNamed(lengthSlot && unitOf(length, lengthSlot))] ?? 1;
    if (first !== undefined && last !== undefined && count === undefined) {
      values.set(length, tidy((toNumber(last) - toNumber(first) + extra) / size));
    } else if (first !== undefined && last === undefined && typeof count === "number") {
      values.set(end, toValue(toNumber(first) + count * size - extra));
    }
  }
}

/** "A day later" moves the start and the end. "One more night" moves only the end. */
export function shiftPeriod(
  amount: Pick<Entity, "value" | "unit">,
  sign: number,
  sides: ("start" | "end")[],
  { flow, slots }: Asking,
): Values {
  const shifted: Values = new Map();
  for (const period of formOf(flow).periods) {
    const { toNumber, toValue } = SCALES[period.type];
    const size = SIZES[period.type][amount.unit ?? ""];
    for (const name of sides.map((side) => period[side])) {
      const old = slots[name];
      if (!size || !old || old.locked) continue;
      shifted.set(name, toValue(toNumber(old.value) + sign * Number(amount.value) * size));
    }
  }
  return shifted;
}
