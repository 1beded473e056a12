import type { Language } from "../text/index.js";
import type { SafetySettings } from "./settings.js";

interface Region {
  lines: Record<Language, string>[];
  /** Fire and ambulance use the police's number unless they have their own. */
  police: string;
  fire?: string;
  ambulance?: string;
}

const samaritans = { en: "Samaritans: 116 123 (24 hours)", zh: "Samaritans：116 123（24小时）" };

/** Checked against published pages on 2026-12-25. No number was dialled. */
const regions: Record<string, Region> = {
  US: {
    lines: [
      {
        en: "Suicide & Crisis Lifeline: 988 (24 hours)",
        zh: "美国心理危机生命线：988（24小时）",
      },
    ],
    police: "911",
  },
  CA: {
    lines: [
      {
        en: "Suicide Crisis Helpline: call or text 988 (24 hours)",
        zh: "加拿大心理危机热线：988（电话或短信，24小时）",
      },
    ],
    police: "911",
  },
  GB: { lines: [samaritans], police: "999" },
  IE: {
    lines: [samaritans, { en: "Pieta: 1800 247 247", zh: "Pieta：1800 247 247" }],
    police: "112 / 999",
  },
  AU: {
    lines: [
      {
        en: "Lifeline: call 13 11 14 or text 0477 13 11 14 (24 hours)",
        zh: "Lifeline：电话 13 11 14，短信 0477 13 11 14（24小时）",
      },
    ],
    police: "000",
  },
  CN: {
    // 12356 need only be staffed 18 hours a day, so no hours are promised.
    lines: [{ en: "National mental health helpline: 12356", zh: "全国心理援助热线：12356" }],
    police: "110",
    fire: "119",
    ambulance: "120",
  },
  HK: {
    lines: [
      {
        en: "Mental Health Support Hotline: 18111 (24 hours)",
        zh: "“情绪通”精神健康支援热线：18111（24小时）",
      },
      { en: "The Samaritans: 2896 0000 (multilingual)", zh: "撒玛利亚会：2896 0000（多种语言）" },
    ],
    police: "999",
  },
  TW: {
    lines: [
      { en: "Mental health support line: 1925 (24 hours)", zh: "安心专线：1925（24小时）" },
      { en: "Lifeline: 1995", zh: "生命线：1995" },
    ],
    police: "110",
    fire: "119",
    ambulance: "119",
  },
  SG: {
    lines: [
      {
        en: "Samaritans of Singapore: 1767, or WhatsApp 9151 1767 (24 hours)",
        zh: "新加坡援人协会：1767，或 WhatsApp 9151 1767（24小时）",
      },
      { en: "National mindline: 1771 (24 hours)", zh: "全国心理援助热线：1771（24小时）" },
    ],
    police: "999",
    fire: "995",
    ambulance: "995",
  },
};

function regionOf(code: string): Region | undefined {
  const upper = code.trim().toUpperCase();
  return regions[upper === "UK" ? "GB" : upper];
}

/** Whether Rapport knows the crisis lines of a region, given as an ISO 3166 code. */
export function hasHelpLines(region: string): boolean {
  return regionOf(region) !== undefined;
}

/** Whom to call. What is not known is left out, never guessed. */
export interface Help {
  lines: string[];
  police?: string;
  fire?: string;
  ambulance?: string;
}

export function helpFor(code: string, settings: SafetySettings, language: Language): Help {
  const region = regionOf(code);
  const colon = language === "zh" ? "：" : ": ";
  const own = settings.crisisLines.map((line) => `${line.name}${colon}${line.contact}`);
  const numberOf = (service: "police" | "fire" | "ambulance"): string | undefined =>
    settings.emergencyNumber ?? region?.[service] ?? region?.police;
  return {
    lines: own.length > 0 ? own : (region?.lines.map((line) => line[language]) ?? []),
    police: numberOf("police"),
    fire: numberOf("fire"),
    ambulance: numberOf("ambulance"),
  };
}
