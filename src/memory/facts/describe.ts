import { fold, type Language } from "../../text/index.js";
import type { Fact } from "../types.js";
import { partsOf, traitsOf } from "./attributes.js";
import { AGENT, CUSTOMER, chineseNameOf } from "./people.js";

type Described = Pick<Fact, "subject" | "attribute" | "value" | "quote">;

const PLAIN = { en: "Your {label} is {value}.", zh: "您的{label}是{value}。" };

function labelOf(attribute: string, language: Language): string {
  const { name, topic } = partsOf(attribute);
  const label = traitsOf(attribute)?.label[language] ?? name.replaceAll("_", " ");
  return label.replace("{topic}", () => topic).trim();
}

function otherPerson(fact: Described, language: Language): string | undefined {
  if (fact.subject === CUSTOMER || fact.subject === AGENT) return undefined;
  return language === "zh" ? chineseNameOf(fact.subject, fold(fact.quote)) : fact.subject;
}

/** For prompts and staff: "home: Shanghai", "sister, home: Paris". */
export function factLine(fact: Described, language: Language): string {
  const [comma, colon] = language === "zh" ? ["，", "："] : [", ", ": "];
  const person = otherPerson(fact, language);
  const line = `${labelOf(fact.attribute, language)}${colon}${fact.value}`;
  return person ? `${person}${comma}${line}` : line;
}

function aboutSomeoneElse(template: string, person: string, language: Language): string {
  if (/^(?:You told|您说过)/.test(template)) return template;
  if (language === "zh") return template.replace("您", () => `您的${person}`);
  const verbs: Record<string, string> = {
    are: "is",
    were: "was",
    have: "has",
    study: "studies",
    "don't": "doesn't",
  };
  const conjugate = (verb: string) => (person === "parents" ? verb : (verbs[verb] ?? `${verb}s`));
  return template.replace(/\b(you)(?:r| ([a-z']+))/i, (_, you: string, verb?: string) =>
    verb ? `${you}r ${person} ${conjugate(verb)}` : `${you}r ${person}'s`,
  );
}

/** A sentence for the customer: "You live in Shanghai." */
export function describeFact(fact: Described, language: Language): string {
  const person = otherPerson(fact, language);
  const own = (traitsOf(fact.attribute)?.say ?? PLAIN)[language];
  const template = person ? aboutSomeoneElse(own, person, language) : own;
  const atAddress = /^\d/.test(fact.value) ? template.replace(" in {", " at {") : template;
  return atAddress.replace(/\{(label|value)\}/g, (_, part) =>
    part === "label" ? labelOf(fact.attribute, language) : fact.value,
  );
}
