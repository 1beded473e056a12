import type { Language } from "../../text/index.js";
import type { Channel } from "../channels/channel.js";
import type { CampaignsDeps } from "../deps.js";

export const NO_ADDRESS = "{{postal_address}}";

const WORDS = {
  en: { advertisement: "This is an advertisement.", leave: "Unsubscribe", ai: "Written with AI." },
  zh: { advertisement: "本邮件为广告。", leave: "退订", ai: "本内容由 AI 生成。" },
};

/** What goes out around a writer's words. */
export interface Frame {
  sender: string;
  from: string | undefined;
  postalAddress: string;
  advertisement: string;
  unsubscribe: { label: string; href: string };
  /** China requires it on generated text. Empty elsewhere. */
  aiLabel: string;
  colour: string;
  accent: string;
}

export function frameOf(deps: CampaignsDeps, language: Language): Frame {
  const { from, postalAddress = NO_ADDRESS, unsubscribe } = deps.settings();
  const words = WORDS[language];
  return {
    sender: deps.brand().settings.name ?? "",
    from,
    postalAddress,
    advertisement: words.advertisement,
    unsubscribe: { label: words.leave, href: unsubscribe },
    aiLabel: deps.region()?.toUpperCase() === "CN" ? words.ai : "",
    colour: deps.look().colour,
    accent: deps.look().accent,
  };
}

/** The frame's words that leave with a piece of this channel, in its files or its calendar entry. */
export function wordsOfFrame(frame: Frame, { format, title }: Channel): string[] {
  const footer = [frame.postalAddress, frame.advertisement, frame.unsubscribe.label];
  return [title, frame.sender, frame.aiLabel, ...(format === "email" ? footer : [])].filter(
    Boolean,
  );
}
