import { phraseMatcher, replaceRanges } from "../../text/index.js";
import type { HandoffSettings } from "../settings.js";
import type { Reading } from "./types.js";

type Reader = (message: string) => Reading["teamWords"] & { rest: string };

const readers = new WeakMap<HandoffSettings, Reader>();

/** `rest` is the message without the team's `ordinaryWords`, so that those never hand over. */
export function readTeamWords(text: string, settings: HandoffSettings): ReturnType<Reader> {
  const reader = readers.get(settings) ?? compile(settings);
  readers.set(settings, reader);
  return reader(text);
}

function compile(settings: HandoffSettings): Reader {
  const ordinary = phraseMatcher(settings.ordinaryWords);
  const person = phraseMatcher(settings.personWords);
  const sensitive = phraseMatcher(settings.sensitiveWords);
  return (message) => {
    const rest = replaceRanges(message, ordinary(message), () => "_");
    return {
      rest,
      person: person(rest)[0]?.phrase ?? null,
      sensitive: sensitive(rest)[0]?.phrase ?? null,
    };
  };
}
