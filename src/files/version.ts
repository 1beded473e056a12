/** Raise this when the same file would now be read differently, so that a sync reads it again. */
export const READER_VERSION = 6;
