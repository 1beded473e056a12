import type { Range } from "../text/index.js";
import type { Copy } from "./markup.js";
import type { Level } from "./types.js";

/** A place in the source that breaks a rule. */
export interface Finding extends Range {
  rule: string;
  level: Level;
  instruction: string;
  /** What may stand there instead. */
  replacement?: string;
  /** At level `evidence`, the words that a source must hold. */
  claim?: string;
  /** The wordings of which one must be added, and where. */
  missing?: { anyOf: readonly string[]; position: "anywhere" | "start" | "end" };
}

export interface Rule {
  channels?: readonly string[] | undefined;
  /** Only a finished text can be judged by it. */
  whole?: boolean;
  find(copy: Copy): Finding[];
}

export function appliesIn(
  { channels }: Pick<Rule, "channels">,
  channel: string | undefined,
): boolean {
  if (!channels) return true;
  const path = `${channel?.toLowerCase()}.`;
  return (
    channel !== undefined && channels.some((name) => path.startsWith(`${name.toLowerCase()}.`))
  );
}

export function quoted(phrases: readonly string[], joint = ", "): string {
  return phrases.map((phrase) => `"${phrase}"`).join(joint);
}
