export interface Attributes {
  scope?: string;
  /** The first and last day on which it holds, as YYYY-MM-DD in the workspace's time zone. */
  validFrom?: string;
  validUntil?: string;
  staffOnly?: boolean;
}

/** A mark that is left out stays as it is. `null`, or `staffOnly: false`, lifts one. */
export interface MarkChange {
  scope?: string | null;
  validFrom?: string | null;
  validUntil?: string | null;
  staffOnly?: boolean;
}
