import type { Mention, Span, Unit } from "../../../text/index.js";

export interface Figure extends Span {
  type: "money" | "number" | "date" | "time" | "phone" | "email" | "url" | "name";
}

/** A mention, and for a bare number the units that its label or column gives it. */
export type Stated = Mention & {
  implied: Unit[];
  /** It is given as an estimate: "about $1,200". */
  approximate?: boolean;
};

export type Quantity = Extract<Stated, { type: "quantity" }>;
