import type { Passage } from "../../knowledge/types.js";
import { question, type Spoken } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import type { Move } from "./move.js";
import { sayFixed } from "./say.js";

/** The closest sentences, word for word. Nothing where there are no passages. */
export function quotation(scene: Scene, passages: Passage[]): Spoken | undefined {
  const { phrases, reading, services } = scene;
  const groups = reading.everyScope.length > 0 ? passages.map((passage) => [passage]) : [passages];
  const quotes = groups.flatMap(
    (group) => services.knowledge.bestSentences(reading.question, group) ?? [],
  );
  if (quotes.length === 0) return undefined;
  const parts = quotes.map(({ text, passage }) =>
    passage.pinned ? text : phrases.say("quote", { title: passage.title, quote: text }),
  );
  return {
    outcome: "answered",
    text: phrases.join(phrases.script(reading.strategy.opening), parts.join("\n\n")),
    passages: quotes.map(({ passage }) => passage),
  };
}

export function quote(quoted: Spoken): Move {
  return sayFixed("quote", () => quoted);
}

export function askScope(options: string[]): Move {
  return sayFixed("ask which scope", ({ language, phrases, reading, services }) => {
    const names = options.map((scope) => services.knowledge.scopeName(scope, language));
    const text = phrases.say("whichScope", { options: phrases.oneOf(names) });
    return question(text, { kind: "scope", question: reading.question, options });
  });
}
