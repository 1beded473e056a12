import { createHmac } from "node:crypto";
import { z } from "zod";
import { ServiceError } from "../errors.js";
import { fetchService } from "../http.js";
import { type Alert, typeOf } from "./alert-text.js";
import type { Channel } from "./settings.js";

const TIME_LIMIT_MS = 10_000;

type WebChannel = Exclude<Channel, { type: "email" }>;

export interface Notice {
  /** The same on every attempt, so that a receiver can drop a repeat. */
  id: string;
  alert: Alert;
  text: string;
  now: number;
}

/** What a Standard Webhook says. `at` is when it happened, and `now` is this attempt's time. */
interface Signed {
  id: string;
  type: string;
  at: number;
  now: number;
  data: object;
}

interface Outgoing {
  url: string;
  body: string;
  headers?: Record<string, string>;
}

const errcodeAnswer = z
  .object({ errcode: z.number(), errmsg: z.string().default("") })
  .transform(({ errcode, errmsg }) => ({ code: errcode, msg: errmsg }));

/** Group bots answer 200 whatever happened, and put the failure in the body. */
const BOT_ANSWERS: Partial<Record<WebChannel["type"], z.ZodType<{ code: number; msg: string }>>> = {
  wecom: errcodeAnswer,
  dingtalk: errcodeAnswer,
  feishu: z.object({ code: z.number(), msg: z.string().default("") }),
};

export async function post(
  channel: WebChannel,
  notice: Notice,
  stopping: AbortSignal,
): Promise<void> {
  const refuse = refusal("alert_failed", `${channel.type} alert`, channel.url, "alerts.to");
  const response = await send(requestOf(channel, notice), stopping, refuse);
  const botAnswer = BOT_ANSWERS[channel.type];
  if (!botAnswer) return response.body?.cancel();
  const { data } = botAnswer.safeParse(await response.json().catch(() => null));
  if (!data) throw refuse("the answer is not a group bot's");
  if (data.code !== 0) throw refuse(`error ${data.code}, ${data.msg}`);
}

export async function postEvent(
  { url, secret }: { url: string; secret: string },
  event: Signed,
  stopping: AbortSignal,
): Promise<void> {
  const refuse = refusal("webhook_failed", `${event.type} webhook`, url, "webhooks");
  const response = await send({ url, ...standardWebhook(secret, event) }, stopping, refuse);
  await response.body?.cancel();
}

/** Errors name the host alone, since the rest of the address is a secret. */
function refusal(code: string, what: string, url: string, setting: string) {
  return (why: string): ServiceError =>
    new ServiceError(code, `The ${what} to ${new URL(url).host} failed: ${why}.`, {
      fix: `Check ${setting} in rapport.yaml.`,
      retryable: true,
    });
}

async function send(
  { url, body, headers }: Outgoing,
  stopping: AbortSignal,
  refuse: (why: string) => ServiceError,
): Promise<Response> {
  const response = await fetchService(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body,
    redirect: "manual",
    signal: AbortSignal.any([stopping, AbortSignal.timeout(TIME_LIMIT_MS)]),
  }).catch((error: Error & { cause?: { code?: string } }) => {
    throw refuse(error.cause?.code ?? error.name);
  });
  if (response.ok) return response;
  await response.body?.cancel();
  throw refuse(`HTTP ${response.status}`);
}

function requestOf(channel: WebChannel, notice: Notice): Outgoing {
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
    case "feishu": {
      const signed = channel.secret && feishuSignature(channel.secret, now);
      return {
        url,
        body: JSON.stringify({ ...(signed || {}), msg_type: "text", content: { text } }),
      };
    }
    case "webhook":
      return { url, ...standardWebhook(channel.secret, signedAlert(notice)) };
  }
}

function dingTalkUrl(bot: string, secret: string, now: number): string {
  const url = new URL(bot);
  url.searchParams.set("timestamp", String(now));
  url.searchParams.set("sign", hmac(secret, `${now}\n${secret}`));
  return url.href;
}

/** Unlike DingTalk, Feishu counts in seconds and takes the time and the secret as the key. */
function feishuSignature(secret: string, now: number) {
  const timestamp = String(Math.floor(now / 1000));
  return { timestamp, sign: hmac(`${timestamp}\n${secret}`, "") };
}

function signedAlert({ id, alert, text, now }: Notice): Signed {
  const { kind: _, since, ...about } = alert;
  const data = { ...about, since: new Date(since).toISOString(), text };
  return { id, type: typeOf(alert), at: now, now, data };
}

function standardWebhook(secret: string, { id, type, at, now, data }: Signed) {
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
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
