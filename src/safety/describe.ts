import { plain } from "./plain.js";
import { ruleSet } from "./rules.js";

/** A passage as a classifier reads it: its plain words, its themes, and each pair of themes. */
export type Describe = (passage: string) => { text: string; marks: string[]; markValue: number };

/** A passage may have dozens of marks, which must not drown its words. */
const markValue = 0.15;
const noThemeValue = 0.5;

export const noTheme = "no theme";

function describeBy(themeFile: string): Describe {
  const themeRules = ruleSet(themeFile);
  return (passage) => {
    const text = plain(passage);
    const themes = [...new Set(themeRules(text).map((hit) => hit.rule))].sort();
    const pairs = themes.flatMap((first, at) =>
      themes.slice(at + 1).map((next) => `${first}+${next}`),
    );
    // Without this, talk about oneself that touches no dark theme is judged by its pronouns.
    if (themes.every((theme) => theme === "self")) {
      return { text, marks: [noTheme], markValue: noThemeValue };
    }
    return { text, marks: [...themes, ...pairs], markValue };
  };
}

export const describeForCrisis = describeBy("themes");
export const describeForEmergency = describeBy("emergency-themes");
