import { transliterate } from "transliteration";
import { fold } from "../text/index.js";

const HAN_RUN = /\p{Script=Han}{2,}/gu;
const MOST_CHARACTERS = 200;

/** Every run of two or three Han characters, the longer first. */
function runsIn(text: string): string[] {
  const words = (text.match(HAN_RUN) ?? []).map((word) => [...word]);
  return [3, 2].flatMap((length) =>
    words.flatMap((word) =>
      word.slice(length - 1).map((_, at) => word.slice(at, at + length).join("")),
    ),
  );
}

/**
 * Mends the slips of a pinyin keyboard, 沙锅 for 砂锅: a run of characters becomes one of the names'
 * runs that sounds the same and has a character in common with it.
 */
export function withNamesAsWritten(question: string, names: string[]): string {
  if (question.length > MOST_CHARACTERS) return question;
  const written = new Set(runsIn(fold(names.join(" "))));
  const bySound = new Map([...written].map((run) => [transliterate(run), run]));
  let mended = question;
  for (const run of runsIn(question)) {
    const meant = written.has(fold(run)) ? undefined : bySound.get(transliterate(run));
    const isLike = meant && [...run].some((character) => meant.includes(character));
    if (isLike) mended = mended.replace(run, meant);
  }
  return mended;
}
