import { createHash } from "node:crypto";
import { type Rules, ruleSetSettings } from "../brand/index.js";
import { phraseMatcher } from "../text/index.js";
import { describeMode, describePersona } from "./layers.js";
import { type Circumstances, holdsIn, type Mode, modesOf } from "./modes.js";
import type { Limit, PersonaSettings } from "./settings.js";

export interface Persona {
  /** Changes with any edit of the name or the persona, and with nothing else. */
  version: string;
  /** Opens every prompt, unchanged, so that a provider can cache it. */
  prefix: string;
  stanceIn(circumstances: Circumstances): Stance;
  /** The limit whose words a message holds. */
  limitIn(text: string): Limit | undefined;
}

/** The persona in one mode. */
export interface Stance {
  mode: string;
  reminder: string;
  /** The brand's rules, with the persona's and the mode's added. */
  rules(brand: Rules): Rules;
}

const NEVER_A_PERSON = ruleSetSettings.parse({
  patterns: [
    "\\bI(?:['’]m| am) (?:an? (?:real |actual |live )?(?:human being|real person)|(?:an? )?(?:real )?human(?: agent\\b|[.,!]|$)|not an? (?:AI|bot|chatbot|robot|machine)\\b)",
    "我(?:就是|是)(?:一?个)?(?:真人|人类)|我不是(?:一?个)? ?(?:AI|机器人|人工智能)",
  ].map((pattern) => ({ pattern, reason: "You are an AI. Never claim to be a person." })),
});

interface Character {
  name: string;
  persona: PersonaSettings;
}

const compiled = new WeakMap<Character, Persona>();

/** Compiled once for each version of the agent's file. */
export function personaOf(agent: Character): Persona {
  const persona = compiled.get(agent) ?? compile(agent);
  compiled.set(agent, persona);
  return persona;
}

function compile(agent: Character): Persona {
  const { name, persona } = agent;
  const { ranked, otherwise } = modesOf(persona);
  const stances = ranked.map((mode) => ({ mode, stance: stanceOf(agent, mode) }));
  const usual = stanceOf(agent, otherwise);
  const limits = persona.limits.map((limit) => ({ limit, find: phraseMatcher(limit.words) }));
  return {
    version: createHash("sha256")
      .update(JSON.stringify([name, persona]))
      .digest("hex")
      .slice(0, 8),
    prefix: describePersona(name, persona),
    stanceIn: (now) => stances.find(({ mode }) => holdsIn(mode, now))?.stance ?? usual,
    limitIn: (text) => limits.find(({ find }) => find(text).length > 0)?.limit,
  };
}

function stanceOf({ name, persona }: Character, mode: Mode): Stance {
  const sets = [NEVER_A_PERSON, persona.rules, ...(mode.rules ? [mode.rules] : [])];
  const extended = new WeakMap<Rules, Rules>();
  return {
    mode: mode.name,
    reminder: describeMode(name, persona, mode),
    rules(brand) {
      const rules = extended.get(brand) ?? sets.reduce((all, set) => all.extend(set), brand);
      extended.set(brand, rules);
      return rules;
    },
  };
}
