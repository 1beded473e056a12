import { readFileSync } from "node:fs";
import { InputError } from "../errors.js";

const VARIABLE = /\{\{(\w+)\}\}/g;

/** A built-in prompt. A workspace replaces it with its own `prompts/<name>.md`. */
export interface Prompt<Variable extends string = string> {
  name: string;
  file: URL;
  variables: readonly Variable[];
}

export type RenderPrompt = <Variable extends string>(
  prompt: Prompt<Variable>,
  values: Record<Variable, string | number>,
) => string;

const defined = new Map<string, Prompt>();
const builtInText = new Map<string, string>();

export function definePrompt<const Variable extends string>(
  name: string,
  file: URL,
  variables: readonly Variable[],
): Prompt<Variable> {
  const prompt = { name, file, variables };
  defined.set(name, prompt);
  return prompt;
}

/** Refuses a replacement for a prompt that does not exist, or one that uses an unknown variable. */
export function checkReplacement(name: string, text: string): void {
  const prompt = defined.get(name);
  if (!prompt) {
    throw new InputError("unknown_prompt", `prompts/${name}.md replaces no built-in prompt.`, {
      fix: `Name it after one of: ${[...defined.keys()].sort().join(", ")}.`,
    });
  }
  for (const match of text.matchAll(VARIABLE)) {
    if (prompt.variables.includes(match[1] ?? "")) continue;
    const line = text.slice(0, match.index).split("\n").length;
    throw new InputError(
      "unknown_variable",
      `prompts/${name}.md:${line}: ${match[0]} is unknown.`,
      {
        fix: `This prompt has: ${prompt.variables.join(", ") || "no variables"}.`,
      },
    );
  }
}

export function promptRenderer(replacement: (name: string) => string | undefined): RenderPrompt {
  return (prompt, values) => {
    const template = replacement(prompt.name) ?? readBuiltIn(prompt);
    // One pass, so that braces inside a customer's words are never read as variables.
    const filled = template.replace(VARIABLE, (written, variable: keyof typeof values) => {
      if (values[variable] === undefined)
        throw new Error(`${prompt.name}: ${written} has no value`);
      return String(values[variable]);
    });
    return filled.replace(/\n{3,}/g, "\n\n").trim();
  };
}

export const renderBuiltIn: RenderPrompt = promptRenderer(() => undefined);

function readBuiltIn(prompt: Prompt): string {
  const text = builtInText.get(prompt.name) ?? readFileSync(prompt.file, "utf8");
  builtInText.set(prompt.name, text);
  return text;
}
