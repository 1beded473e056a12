import type { Range } from "../../text/index.js";
import type { Line } from "../copy.js";
import type { Fault } from "../types.js";

const NOWHERE: Range = { start: 0, end: 0 };

type Objection = Pick<Fault, "rule" | "instruction"> & Partial<Pick<Fault, "level">>;

/** With no line it is a fault of the whole piece, and with no range of the whole line. */
export function faultIn(
  line: Pick<Line, "slot" | "text"> | undefined,
  { rule, level = "block", instruction }: Objection,
  { start, end }: Range = NOWHERE,
): Fault {
  const text = line?.text.slice(start, end) ?? "";
  return { rule, level, slot: line?.slot ?? null, text, start, end, instruction };
}

export function isHard({ level }: Fault): boolean {
  return level !== "warn";
}

/** That a judge or a reader was down is nothing that a writer could mend. */
export function isForTheWriter({ rule }: Fault): boolean {
  return rule !== "unjudged" && rule !== "unread";
}

/** Such as `a.headlines 2: Do not say "cheap".` */
export function describeFault({ slot, instruction }: Fault): string {
  if (!slot) return instruction;
  return `${slot.part}.${slot.field}${slot.index > 0 ? ` ${slot.index + 1}` : ""}: ${instruction}`;
}
