import { createHmac } from "node:crypto";
import { z } from "zod";
import { ServiceError } from "../errors.js";
import type { Channel } from "./settings.js";
import { type Alert, typeOf } from "./wording.js";

const TIME_LIMIT_MS = 10_000;

type WebChannel = Exclude<Channel, { type: "email" }>;

export interface Notice {
  /** The same on every attempt, so that a receiver can drop a repeat. */
  id: string;
  alert: Alert;
  text: string;
  now: number;
}

const botAnswer = z.object({ errcode: z.number(), errmsg: z.string().default("") });

/** Errors name the host alone, since the rest of the address is a secret. */
export async function post(
  channel: WebChannel,
  notice: Notice,
  stopping: AbortSignal,
): Promise<void> {
  const { url, body, headers } = requestOf(channel, notice);
  const refuse = (why: string): ServiceError =>
    new ServiceError(
      "alert_failed",
      `The ${channel.type} alert to ${new URL(url).host} failed: ${why}.`,
      {
        fix: "Check alerts.to in rapport.yaml.",
        retryable: true,
      },
    );
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body,
    redirect: "manual",
    signal: AbortSignal.any([stopping, AbortSignal.timeout(TIME_LIMIT_MS)]),
  }).catch((error: Error & { cause?: { code?: string } }) => {
    throw refuse(error.cause?.code ?? error.name);
  });
  const isBot = channel.type === "wecom" || channel.type === "dingtalk";
  if (!response.ok || !isBot) await response.body?.cancel();
  if (!response.ok) throw refuse(`HTTP ${response.status}`);
  if (!isBot) return;
  // These two answer 200 whatever happened, and put the failure in the body.
  const { data } = botAnswer.safeParse(await response.json().catch(() => null));
  if (!data) throw refuse("the answer is not a group bot's");
  if (data.errcode !== 0) throw refuse(`error ${data.errcode}, ${data.errmsg}`);
}

function requestOf(
  channel: WebChannel,
  notice: Notice,
): { url: string; body: string; headers?: Record<string, string> } {
  const { url } = channel;
  const { text, now } = notice;
  const botMessage = JSON.stringify({ msgtype: "text", text: { content: text } });
  switch (channel.type) {
    case "slack":
      return { url, body: JSON.stringify({ text }) };
    case "wecom":
      return { url, body: botMessage };
    case "dingtalk":
      return {
        url: channel.secret ? dingTalkUrl(url, channel.secret, now) : url,
        body: botMessage,
      };
    case "webhook":
      return { url, ...standardWebhook(channel.secret, notice) };
  }
}

function dingTalkUrl(bot: string, secret: string, now: number): string {
  const url = new URL(bot);
  url.searchParams.set("timestamp", String(now));
  url.searchParams.set("sign", hmac(secret, `${now}\n${secret}`));
  return url.href;
}

function standardWebhook(secret: string, { id, alert, text, now }: Notice) {
  const { kind: _, since, ...about } = alert;
  const data = { ...about, since: new Date(since).toISOString(), text };
  const body = JSON.stringify({
    type: typeOf(alert),
    timestamp: new Date(now).toISOString(),
    data,
  });
  const seconds = String(Math.floor(now / 1000));
  const key = Buffer.from(secret.slice("whsec_".length), "base64");
  const signature = `v1,${hmac(key, `${id}.${seconds}.${body}`)}`;
  return {
    body,
    headers: { "webhook-id": id, "webhook-timestamp": seconds, "webhook-signature": signature },
  };
}

function hmac(key: string | Buffer, content: string): string {
  return createHmac("sha256", key).update(content).digest("base64");
}
