import { z } from "zod";
import { figuresMissingFrom } from "../../evidence/index.js";
import { detectLanguage, fold, sentences } from "../../text/index.js";
import { ask, isBadAnswer } from "../engine/ask.js";
import { cuesOf } from "../learning/likeness.js";
import { advisePrompt } from "../prompts.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { type Fact, factsOf } from "./facts.js";
import type { Advice } from "./layout.js";
import { ACTIONS, WORDING } from "./wording.js";

const MOST_FACTS_SHOWN = 60;
const LONGEST_PHRASE = 140;

/** Words that turn a thing to do into a statement, or rank one brand against the others. */
const ASSERTS =
  /\b(?:is|are|was|were|has|have|had|does|costs|lacks|offers|says?|because|since|which|unlike|most|least|best|worst|cheapest|only)\b|\b(?:it|that)['’]s|n['’]t|[;:]|是|因为|由于|没有|缺乏|最|唯一/;

const adviceSchema = z.object({
  advice: z
    .array(
      z.object({
        facts: z.array(z.number()).meta({ minItems: 1, maxItems: 4 }),
        action: z.enum(ACTIONS),
        what: z.string().meta({ maxLength: LONGEST_PHRASE }),
      }),
    )
    .meta({ maxItems: 3 }),
});

/** Advice is a verb of ours and a phrase of the model's, so that it has no room for a claim. */
export async function advise(run: Run, { task, step }: Attempt): Promise<StepOutcome> {
  const [product = ""] = step.input ?? [];
  const words = WORDING[detectLanguage(product)];
  const facts = factsOf(task).slice(0, MOST_FACTS_SHOWN);
  const proposed = facts.length > 0 ? await proposeAdvice(run, product, facts) : [];
  const data = proposed.flatMap(({ action, what, facts: numbers }): Advice[] => {
    const phrase = what.trim().replace(/[.。]$/, "");
    const cited = numbers
      .flatMap((number) => facts[number - 1] ?? [])
      .filter((fact) => bearsOn(fact, phrase));
    const isKept = isFounded(phrase, cited) && !describesBrand(phrase, cited, facts);
    return isKept ? [{ text: words.advise(action, phrase), facts: cited }] : [];
  });
  const text = data.map((advice) => advice.text).join("\n");
  if (data.length < proposed.length) {
    const all = proposed.map(({ action, what }) => words.advise(action, what)).join(" ");
    await run.note(`The checks kept ${data.length} of this advice: ${all}`, step.id);
  }
  return { status: "done", text: text || "No advice passed the checks.", data };
}

async function proposeAdvice(run: Run, product: string, facts: Fact[]) {
  const { language } = WORDING[detectLanguage(product)];
  const text = facts
    .map(({ brand, quote }, index) => `${index + 1}. ${brand}: ${quote}`)
    .join("\n");
  try {
    const system = run.prompt(advisePrompt, { product, language });
    const messages = [{ role: "user" as const, text }];
    const request = { purpose: "research.advise", system, messages, schema: adviceSchema };
    return (await ask(run, request, "reasoning")).advice;
  } catch (error) {
    if (isBadAnswer(error)) return [];
    throw error;
  }
}

function wordsOf({ brand, kind, topic, quote }: Fact): string[] {
  return cuesOf(`${brand} ${kind} ${topic} ${quote}`);
}

/** A citation that shares no word with the advice would only make it look checked. */
function bearsOn(fact: Fact, phrase: string): boolean {
  const isTranslated = detectLanguage(fact.quote) !== detectLanguage(phrase);
  return isTranslated || cuesOf(phrase).some((cue) => wordsOf(fact).includes(cue));
}

/** "Kaffo's leaking tank" is a claim too, so beside a brand only its own facts' words may stand. */
function describesBrand(phrase: string, cited: Fact[], all: Fact[]): boolean {
  const cues = cuesOf(phrase);
  return all
    .filter(({ brand }) => cues.includes(cuesOf(brand)[0] ?? ""))
    .some(({ brand }) => {
      const own = cited.filter((fact) => fact.brand === brand).flatMap(wordsOf);
      return cues.some((cue) => !own.includes(cue));
    });
}

function isFounded(phrase: string, facts: Fact[]): boolean {
  const isPhrase =
    phrase.length < LONGEST_PHRASE && sentences(phrase).length === 1 && !ASSERTS.test(fold(phrase));
  const quotes = facts.map(({ quote }) => quote).join("\n");
  return isPhrase && facts.length > 0 && figuresMissingFrom(quotes, phrase).length === 0;
}
