import type { Answer } from "../answers.js";
import { wordingOfQuote } from "../reply/quotes.js";
import { question, type Spoken } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import type { Move } from "./move.js";
import { sayFixed } from "./say.js";

/** The documents' own words for each question, and which questions they leave open. */
export function quotation(scene: Scene, answers: Answer[]): Spoken | undefined {
  const { phrases, reading } = scene;
  const quotes = answers.flatMap(({ found }) => (found.answerable && found.quotes[0]) || []);
  if (quotes.length === 0) return undefined;
  const open = answers.filter(({ found }) => !found.answerable);
  const parts = new Set([
    ...quotes.map((quote) => wordingOfQuote(quote, phrases)),
    ...open.map(({ asked }) => phrases.say("unknownPart", { question: asked })),
  ]);
  return {
    outcome: "answered",
    text: phrases.join(phrases.script(reading.strategy.opening), [...parts].join("\n\n")),
    passages: quotes.map(({ passage }) => passage),
    echoes: open.map(({ asked }) => asked),
    unanswered: open[0]?.searched,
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
