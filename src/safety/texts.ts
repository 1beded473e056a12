import { type Language, toTraditional } from "../text/index.js";
import { dataFile } from "./data-file.js";
import type { Help } from "./help-lines.js";
import type { Emergency, Safety, TextOptions } from "./types.js";

type Name = Emergency | "anyNumber" | "anyLine" | "crisis" | "reminder" | "alerted" | "blocked";
type Wording = Record<Name, string> & { support: string[] };
type Texts = Pick<Safety, "crisisText" | "supportText" | "emergencyText" | "blockedText">;
type Service = Exclude<keyof Help, "lines">;

const wordings = dataFile("texts.yaml", (data: Record<Language, Wording>) => data);

const services: Record<Emergency, Service> = {
  fire: "fire",
  medical: "ambulance",
  threat: "police",
};

export function createTexts(helpIn: (language: Language) => Help): Texts {
  function fill(text: string, language: Language, call: Service[], options?: TextOptions): string {
    const { anyLine, anyNumber } = wordings()[language];
    const help = helpIn(language);
    const lines = help.lines.length > 0 ? help.lines : [anyLine];
    const numbers = new Set(call.flatMap((service) => help[service] ?? []));
    const filled = text
      .replace("{call}", () => [...numbers].join(" / ") || anyNumber)
      .replace("{lines}", () => lines.map((line) => `- ${line}`).join("\n"));
    return language === "zh" && options?.traditional ? toTraditional(filled) : filled;
  }

  return {
    crisisText: (language, options) =>
      fill(wordings()[language].crisis, language, ["police", "ambulance"], options),
    supportText(language, n, options) {
      const { support, reminder } = wordings()[language];
      const text = `${support.at(n % support.length)}\n\n${reminder}`;
      return fill(text, language, ["police", "ambulance"], options);
    },
    emergencyText(kind, language, options) {
      const wording = wordings()[language];
      return fill(`${wording[kind]}\n\n${wording.alerted}`, language, [services[kind]], options);
    },
    blockedText: (language, options) => fill(wordings()[language].blocked, language, [], options),
  };
}
