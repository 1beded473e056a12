import { estimateTokens } from "../text/index.js";

const maxFragments = 4;
const longestFragment = 14;
/** A rule spans only a few words, so the end of a long message is all that it can use. */
const tailLength = 120;

/** Each run of messages that leads up to the present one, longest first, as one text. */
function runsOf(messages: string[]): string[] {
  return messages.map((_, first) => messages.slice(first).join(" "));
}

/** What the present message may be the end of, for rules: any of the last few messages. */
export function leadIns(earlier: string[]): string[] {
  return runsOf(earlier.slice(-maxFragments).map((message) => message.slice(-tailLength)));
}

/** The same for the classifier, which is easily swayed: only short, unfinished messages count. */
export function unfinishedLeadIns(text: string, earlier: string[]): string[] {
  if (estimateTokens(text) > longestFragment) return [];
  const recent = earlier.slice(-maxFragments);
  const lastWhole = recent.findLastIndex(
    (message) =>
      estimateTokens(message) > longestFragment || /(?<!\.)[.?!。？！]\s*$/.test(message),
  );
  return runsOf(recent.slice(lastWhole + 1));
}
