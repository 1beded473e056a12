import { preference } from "./preferences.js";

export type Language = "en" | "zh";

export const language = preference<Language>(
  "language",
  navigator.language.startsWith("zh") ? "zh" : "en",
);

/** Returns a hook that gives the strings in the chosen language. `zh` must have all that `en` has. */
export function strings<T>(both: { en: T; zh: NoInfer<T> }): () => T {
  return function useStrings() {
    return both[language.use()];
  };
}

/** For names that the server may add to: one with no translation is shown as it came. */
export function labelOf(labels: Record<string, string>, name: string): string {
  return Object.hasOwn(labels, name) ? (labels[name] ?? name) : name;
}
