import type { Language } from "../text/index.js";

/** Ids and codes only: an alert goes to outside services, so it never holds a customer's words. */
export type Alert = {
  kind: "crisis" | "emergency" | "unclaimed";
  conversation: string;
  reason: string;
  /** When the customer began to wait. */
  since: number;
};

const HEADLINES: Record<Alert["kind"], Record<Language, string>> = {
  crisis: {
    en: "A customer may be in crisis and needs a person now",
    zh: "有客户可能处于危机中,需要人工立即介入",
  },
  emergency: { en: "A customer reports an emergency", zh: "有客户报告了紧急情况" },
  unclaimed: { en: "A customer is still waiting for a person", zh: "有客户仍在等待人工接待" },
};

export function wordAlert(
  { kind, conversation, reason }: Alert,
  language: Language,
  inboxUrl: string | undefined,
): { subject: string; text: string } {
  const subject = `[Rapport] ${HEADLINES[kind][language]}`;
  return {
    subject,
    text: [subject, `${conversation} (${reason})`, inboxUrl].filter(Boolean).join("\n"),
  };
}
