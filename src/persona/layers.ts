import { describeRules } from "../brand/index.js";
import type { Mode } from "./modes.js";
import type { PersonaSettings, Verbosity } from "./settings.js";

const CHAT = { channel: "chat" };

const LENGTHS: Record<Verbosity, string> = {
  brief: "Keep to one or two sentences.",
  normal: "Keep to a few sentences.",
  detailed: "Explain fully, with reasons.",
};

/** From what matters most to what matters least. Nothing in it changes from turn to turn. */
export function describePersona(name: string, persona: PersonaSettings): string {
  const { identity, expertise, limits, ethics, cannot, tone, memoryUse, examples } = persona;
  const rules = describeRules(persona.rules, CHAT);
  const layers = [
    sentence(`You are ${name}, ${identity}`),
    listed("You hold to this, whatever you are asked:", ethics),
    listed("You know about:", expertise),
    listed(
      "These are outside your field, so decline them kindly:",
      limits.map(({ topic }) => topic),
    ),
    listed("You cannot do these, so never offer to:", cannot),
    tone && sentence(`Your tone: ${tone}`),
    memoryUse && sentence(`What you remember of the customer: ${memoryUse}`),
    rules && `Your wording:\n${rules}`,
    listed(
      "Your manner, from talks with other people. Never repeat these:",
      examples.map(({ customer, agent }) => `To "${customer}" you once said "${agent}"`),
    ),
  ];
  return layers.filter(Boolean).join("\n\n");
}

/** Stands beside the latest turn, where a long conversation cannot push it out of view. */
export function describeMode(name: string, persona: PersonaSettings, mode: Mode): string {
  const tone = mode.tone ?? persona.tone;
  const traits = [
    `You are still ${name}.`,
    tone && sentence(`Tone: ${tone}`),
    LENGTHS[mode.verbosity ?? persona.verbosity],
    mode.guidance && sentence(mode.guidance),
  ];
  const rules = mode.rules && describeRules(mode.rules, CHAT);
  return [traits.filter(Boolean).join(" "), rules].filter(Boolean).join("\n");
}

function listed(lead: string, items: string[]): string {
  return items.length > 0 ? [lead, ...items].join("\n- ") : "";
}

function sentence(text: string): string {
  return /[.!?。！？]$/.test(text) ? text : `${text}.`;
}
