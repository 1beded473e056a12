export type Cell = string | number | boolean | null;

export interface Rows {
  columns: string[];
  rows: Cell[][];
  /** There were more than the limit. */
  more: boolean;
  /** What a reader should know of how the data was read. */
  notes: string[];
}

export interface Query {
  /** A PostgreSQL address, or a path. */
  source: string;
  /** Left out, the tables are described, one a row. */
  sql?: string;
  seconds: number;
}
