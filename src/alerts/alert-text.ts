import type { Language } from "../text/index.js";

type Danger = "crisis" | "emergency";

/** Ids and codes only: an alert goes to outside services, so it never holds a customer's words. */
export type Alert = { since: number } & (
  | { kind: Danger | "unclaimed" | "reply_due"; conversation: string; reason: string }
  | { kind: Danger | "harm"; review: string }
);

type AlertType = `handoff.${Danger | "unclaimed" | "reply_due"}` | `review.${Danger | "harm"}`;

const HEADLINES: Record<AlertType, Record<Language, string>> = {
  "handoff.crisis": {
    en: "A customer may be in crisis and needs a person now",
    zh: "有客户可能处于危机中，需要人工立即介入",
  },
  "handoff.emergency": { en: "A customer reports an emergency", zh: "有客户报告了紧急情况" },
  "handoff.unclaimed": {
    en: "A customer is still waiting for a person",
    zh: "有客户仍在等待人工接待",
  },
  "handoff.reply_due": {
    en: "A customer's first reply is nearly due",
    zh: "有客户的首次回复即将超时",
  },
  "review.crisis": {
    en: "The writer of a review may be in crisis",
    zh: "有一条评价的作者可能处于危机中",
  },
  "review.emergency": { en: "A review tells of an emergency", zh: "有一条评价提到了紧急情况" },
  "review.harm": { en: "A review reports harm or a danger", zh: "有一条评价反映了伤害或安全隐患" },
};

export function typeOf(alert: Alert): AlertType {
  return "review" in alert ? `review.${alert.kind}` : `handoff.${alert.kind}`;
}

export function wordAlert(
  alert: Alert,
  language: Language,
  serverUrl: string | undefined,
): { subject: string; text: string } {
  const subject = `[Rapport] ${HEADLINES[typeOf(alert)][language]}`;
  const [about, page] =
    "review" in alert
      ? [alert.review, "/reviews"]
      : [`${alert.conversation} (${alert.reason})`, `/inbox?conversation=${alert.conversation}`];
  return { subject, text: [subject, about, serverUrl?.concat(page)].filter(Boolean).join("\n") };
}
