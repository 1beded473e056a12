import type { Language } from "../../text/index.js";
import { COMMON_TOPICS } from "../analyse/topics.js";
import type { Audience, Strategy } from "../types.js";

type Both = Record<Language, string>;

/** They suit any trade. `feeling` is the one sentence that takes the review's side. */
const BODIES: Record<Strategy, Both> = {
  celebrate: {
    en: "Thank you for taking the time to leave a review. {{feeling}} It is good to know that you were happy with {{loved}}. We have noted what you said about {{problem}}.",
    zh: "感谢您抽空写下评价。{{feeling}}很高兴{{loved}}让您满意。您提到的{{problem}}问题，我们记下了。",
  },
  recover: {
    en: "Thank you for telling us. {{feeling}} You were right to expect better of {{problem}}.",
    zh: "感谢您的反馈。{{feeling}}在{{problem}}方面，我们本该做得更好。",
  },
  neutral: {
    en: "Thank you for taking the time to leave a review. {{feeling}} We have noted what you said about {{problem}}.",
    zh: "感谢您抽空写下评价。{{feeling}}您提到的{{problem}}问题，我们记下了。",
  },
};

const CLOSINGS: Record<Strategy, Record<Audience, Both>> = {
  celebrate: {
    private: {
      en: "If there is ever anything that you need, just reply to this note.",
      zh: "如有任何需要，直接回复我们就好。",
    },
    public: {
      en: "If there is ever anything that you need, please get in touch.",
      zh: "如有任何需要，欢迎随时联系我们。",
    },
  },
  recover: {
    private: {
      en: "Please reply to this note with the details, so that we can look into it.",
      zh: "请直接回复我们，告知具体情况，方便我们核实处理。",
    },
    public: {
      en: "Please contact us directly with the details, so that we can look into it.",
      zh: "请直接联系我们，告知具体情况，方便我们核实处理。",
    },
  },
  neutral: {
    private: {
      en: "If you have a question, or would like to tell us more, please reply to this note.",
      zh: "如有疑问，或想告诉我们更多情况，请直接回复我们。",
    },
    public: {
      en: "If you have a question, or would like to tell us more, please contact us directly.",
      zh: "如有疑问，或想告诉我们更多情况，欢迎直接联系我们。",
    },
  },
};

export function builtInTemplate(
  strategy: Strategy,
  audience: Audience,
  language: Language,
): string {
  const [body, closing] = [BODIES[strategy][language], CLOSINGS[strategy][audience][language]];
  const space = language === "en" ? " " : "";
  if (audience === "public") return [body, closing].join(space);
  const greeting = language === "en" ? "Dear {{name}}," : "{{name}}，您好！";
  return [greeting, [body, "{{offer}}", closing].join(space), "{{brand}}"].join("\n\n");
}

/** Several of each, so that a page of replies does not repeat one sentence. */
const FEELINGS: Record<Strategy, Both[]> = {
  celebrate: [
    { en: "We are delighted to hear it.", zh: "得到您的认可，我们非常开心。" },
    { en: "Your kind words mean a lot to us.", zh: "您的肯定是对我们最好的鼓励。" },
    { en: "We are so pleased that you chose us.", zh: "很高兴您选择了我们。" },
  ],
  recover: [
    { en: "We are sorry that we let you down.", zh: "这次让您失望了，我们很抱歉。" },
    { en: "We are sorry: this is not what we want for you.", zh: "给您带来不好的体验，非常抱歉。" },
    { en: "We are sorry that this was your experience.", zh: "这次的体验不够好，我们深感抱歉。" },
  ],
  neutral: [
    { en: "We appreciate hearing how it went.", zh: "您的意见对我们很重要。" },
    { en: "We read every comment with care.", zh: "每一条评价我们都会认真阅读。" },
  ],
};

/** Gladness or an apology only where the words bear the strategy out. */
export function feelingOf(
  { strategy, isBorneOut }: { strategy: Strategy; isBorneOut?: boolean },
  { text, language }: { text: string; language: Language },
): string {
  const feelings = FEELINGS[isBorneOut ? strategy : "neutral"];
  return feelings[text.length % feelings.length]?.[language] ?? "";
}

/** The first that can be filled and passes the brand's rules is taken. */
export const HEADLINES: Record<Strategy, Both[]> = {
  celebrate: [
    { en: "So glad you were happy with {{loved}}", zh: "很高兴{{loved}}让您满意" },
    { en: "Thank you for your kind words", zh: "感谢您的认可" },
  ],
  recover: [
    { en: "We are sorry about {{problem}}", zh: "关于{{problem}}，我们很抱歉" },
    { en: "We are sorry, and we are listening", zh: "很抱歉，我们在认真倾听" },
  ],
  neutral: [{ en: "Thank you for your review", zh: "感谢您的评价" }],
};

/** How a template names topics. The team's are said only in the language that they were written in. */
export function sayTopics(topics: readonly string[], language: Language): string {
  const said = topics.flatMap((name) => {
    if (Object.hasOwn(COMMON_TOPICS, name)) return COMMON_TOPICS[name]?.says[language] ?? [];
    const isChinese = /\p{Script=Han}/u.test(name);
    if (isChinese !== (language === "zh")) return [];
    return isChinese ? name : `the ${name}`;
  });
  return new Intl.ListFormat(language).format(said.slice(0, 2));
}
