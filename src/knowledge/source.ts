import type { ErrorReport } from "../errors.js";
import type { Attributes } from "./marks/attributes.js";
import type { Draft } from "./prepare.js";
import type { Origin } from "./types.js";

/** A file, page, upload or pin. It holds one document, or with JSON Lines many. */
export interface Source {
  name: string;
  /** The id of its one document, and of the record of its failure. */
  id: string;
  origin: Origin;
  stamp: string;
  /** The marks among the options that it came with. */
  asked?: Attributes;
  /** The id of the site that it is a page of, whose marks it takes. */
  site?: string;
}

export interface Reading {
  drafts: Draft[];
  /** What could not be read: all of the source, or some of its lines. */
  failure?: ErrorReport;
  /** What failed may carry a new mark, so the earlier copy goes: all of it, or these ids. */
  inDoubt?: boolean | string[];
  /** It failed or waits, and plainly calls itself staff-only, which holds for later copies too. */
  staffOnly?: boolean;
  notices?: string[];
  /** The picture files inside the source. */
  embedded?: Map<string, Uint8Array>;
}
