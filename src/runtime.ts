/** Structured logs. Fields hold ids, codes and numbers, never a customer's words. */
export interface Logger {
  debug(fields: object, message: string): void;
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** What a feature would otherwise take from its surroundings, passed in so that tests control it. */
export interface Runtime {
  /** Milliseconds since the epoch. */
  now(): number;
  /** A unique id that sorts by creation time, such as `msg_0mjkt3v1c0004f9a1b2c3d4e5`. */
  id(prefix: string): string;
  /** Uniform in [0, 1). Not for secrets. */
  random(): number;
  log: Logger;
}

const ignore = (): void => {};

export const silentLogger: Logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };

export function createRuntime(overrides: Partial<Runtime> = {}): Runtime {
  const now = overrides.now ?? Date.now;
  let issued = 0;
  const id = (prefix: string): string => {
    const time = now().toString(36).padStart(9, "0");
    const order = (issued++ % 36 ** 4).toString(36).padStart(4, "0");
    return `${prefix}_${time}${order}${crypto.randomUUID().slice(-12)}`;
  };
  return { now, id, random: Math.random, log: silentLogger, ...overrides };
}

/** Told of long work as it goes, so that a door can show it. */
export type OnProgress = (progress: Progress) => void;

export interface Progress {
  label: string;
  done: number;
  total?: number;
  unit?: "bytes" | "items";
}
