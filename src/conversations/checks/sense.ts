import { deflateRawSync } from "node:zlib";
import type { Check } from "./types.js";

const LONGEST_REPLY = 8000;
const BYTES_THAT_TELL = 300;
/** Prose shrinks to about a half, and a long list of like rows to about a fifth. */
const LEAST_COMPRESSED = 0.1;
const STUTTER = /(\p{L}[\p{L} ,]{0,23}?)(?:[ ,]*\1){7}/u;
const MACHINERY =
  /\[object Object\]|<\/?tool_call>|<\|[\w-]+\|>|^\s*\{\s*"(?:name|tool|command|thought)"\s*:/;

function isNonsense(text: string): boolean {
  if (text.length > LONGEST_REPLY || text.trim() === "" || MACHINERY.test(text)) return true;
  const stutter = STUTTER.exec(text)?.[0] ?? "";
  if (stutter.length > 16) return true;
  const bytes = Buffer.from(text);
  if (bytes.length < BYTES_THAT_TELL) return false;
  return deflateRawSync(bytes).length < bytes.length * LEAST_COMPRESSED;
}

/** A model that loops, or leaks its own markup, has broken down. */
export const sense: Check = {
  name: "sense",
  otherwise: "local",
  mayRewrite: false,
  problems: (_, { text }) => (isNonsense(text) ? ["The reply is no message to a person."] : []),
};
