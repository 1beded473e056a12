import type { Language } from "../../text/index.js";
import { builtInTopics, OVERALL } from "../analyse/topics.js";
import type { Audience, Strategy } from "../types.js";

type Both = Record<Language, string>;

export const TEMPLATES: Record<Strategy, Record<Audience, Both>> = {
  celebrate: {
    private: {
      en: "Dear {{name}},\n\nThank you for taking the time to write. We are so glad that you enjoyed {{loved}}. We have also noted what you said about {{problem}}. {{offer}} We hope to see you again.\n\n{{brand}}",
      zh: "{{name}}，您好！\n\n感谢您抽空写下评价。很高兴{{loved}}让您满意。您提到的{{problem}}问题，我们也记下了。{{offer}}期待再次为您服务。\n\n{{brand}}",
    },
    public: {
      en: "Thank you for your review. We are glad that you enjoyed {{loved}}. We have also noted what you said about {{problem}}. We hope to see you again.",
      zh: "感谢您的评价。很高兴{{loved}}让您满意。您提到的{{problem}}问题，我们也记下了。期待再次为您服务。",
    },
  },
  recover: {
    private: {
      en: "Dear {{name}},\n\nThank you for telling us how it went. We are sorry that we fell short. You were right to expect better when it came to {{problem}}. We are glad that you liked {{loved}}. {{offer}} If you would like to tell us more, please reply to this note.\n\n{{brand}}",
      zh: "{{name}}，您好！\n\n感谢您如实告诉我们。这次没能让您满意，我们很抱歉。在{{problem}}方面，我们本该做得更好。也谢谢您对{{loved}}的肯定。{{offer}}如果您愿意多说一些，请直接回复我们。\n\n{{brand}}",
    },
    public: {
      en: "Thank you for your review. We are sorry that we fell short. You were right to expect better when it came to {{problem}}. Please contact us directly, so that we can hear more.",
      zh: "感谢您的评价。这次没能让您满意，我们很抱歉。在{{problem}}方面，我们本该做得更好。欢迎直接联系我们，告诉我们更多情况。",
    },
  },
};

export const HEADLINES: Record<Strategy, Both[]> = {
  celebrate: [
    { en: "So glad you enjoyed {{loved}}", zh: "很高兴您喜欢我们的{{loved}}" },
    { en: "Thank you for your kind words", zh: "感谢您的认可" },
  ],
  recover: [
    { en: "We are sorry about {{problem}}", zh: "关于{{problem}}，我们很抱歉" },
    { en: "We are sorry, and we are listening", zh: "很抱歉，我们在认真倾听" },
  ],
};

/** How a message names topics. One that a model made up is never repeated to a customer. */
export function sayTopics(
  topics: readonly string[],
  how: { language: Language; praised: boolean; own: object },
): string {
  const said = topics.flatMap((name) => {
    const topic = builtInTopics().get(name);
    if (topic) return ((how.praised && topic.praised) || topic.says)[how.language];
    if (name === OVERALL || !Object.hasOwn(how.own, name)) return [];
    const isChinese = /\p{Script=Han}/u.test(name);
    if (isChinese !== (how.language === "zh")) return [];
    return isChinese ? name : `the ${name}`;
  });
  return new Intl.ListFormat(how.language).format(said.slice(0, 2));
}
