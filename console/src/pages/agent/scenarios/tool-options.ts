import { inWords } from "../forms/form/names.js";

export function toolOptions(names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, inWords(name)]));
}
