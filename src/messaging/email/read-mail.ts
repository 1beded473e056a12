import PostalMime, { type Email } from "postal-mime";
import type { Logger } from "../../runtime.js";
import type { Inbound, IncomingFile, IncomingMessage } from "../types.js";
import { type Body, bodyOf } from "./body.js";
import type { ReplyDetails } from "./compose.js";
import { bounceIn, robotSign } from "./robots.js";
import { type From, fromOf } from "./sender.js";
import { digest, kindOf, threadOf, topicOf } from "./threads.js";

export interface FetchedMail {
  source: Uint8Array;
  /** When the team's server took it. The Date header is the sender's to choose. */
  arrivedAt: number;
  /** Set where `source` is only the start of the mail: these stand for its attachments. */
  files?: IncomingFile[];
}

export interface ReadOptions {
  ownAddress: string;
  trustedServer?: string;
  log: Logger;
}

/** An empty file is refused by name, so the sender learns that their mail was not read. */
export const UNREADABLE: IncomingFile = { name: "message.eml", bytes: new Uint8Array() };

const MOST_PARTS = 500;
const LONGEST_HEAD = 64 * 1024;
const LONGEST_NAME = 100;

/** A customer's message, a bounce, or nothing where the mail must not be answered. */
export async function readMail(fetched: FetchedMail, options: ReadOptions): Promise<Inbound[]> {
  const { mail, files = fetched.files } = await parse(fetched.source);
  const sign = robotSign(mail, options.ownAddress);
  const from = fromOf(mail, options.trustedServer);
  if (from && !sign) return [messageOf(mail, from, { ...fetched, files })];

  const bounce = bounceIn(mail);
  if (bounce) return [bounce];
  options.log.info({ reason: sign ?? "no sender" }, "A mail is left unanswered.");
  return [];
}

async function parse(source: Uint8Array): Promise<{ mail: Email; files?: IncomingFile[] }> {
  try {
    return { mail: await PostalMime.parse(source, { maxPartCount: MOST_PARTS }) };
  } catch {
    const start = new TextDecoder().decode(source.subarray(0, LONGEST_HEAD));
    const [head = ""] = start.split(/\r?\n\r?\n/);
    return { mail: await PostalMime.parse(head), files: [UNREADABLE] };
  }
}

function messageOf(mail: Email, from: From, fetched: FetchedMail): IncomingMessage {
  const thread = threadOf(mail, fetched.source);
  const topic = topicOf(mail);
  const kind = kindOf(mail);
  const body = bodyOf(mail, kind);
  const text = kind === "reply" ? body.words : withTopic(topic, body);
  const files = fetched.files ?? body.files;

  const email = from.address.toLowerCase();
  // A forged From must not join the thread that the address's owner has proved.
  const conversation = `${email}/${thread.id}${from.isProved ? "" : "/unproved"}`;
  const name = from.name.replace(/[\s\p{Cc}]+/gu, " ").slice(0, LONGEST_NAME) || undefined;
  const details: ReplyDetails = {
    to: from.address,
    subject: topic,
    thread: thread.id,
    references: thread.references.join(" "),
  };
  return {
    kind: "message",
    // A Message-ID is the sender's to choose, so it counts only within their conversation.
    id: digest(`${conversation} ${thread.mailId}`),
    address: { id: conversation, details },
    sender: from.isProved ? { id: email, name, proof: { email } } : { id: conversation, name },
    at: fetched.arrivedAt,
    text,
    ...(body.whole !== body.words && { original: body.whole }),
    ...(body.signature && { signature: body.signature }),
    ...(files.length > 0 && { files }),
    ...(!text && files.length === 0 && { other: "unsupported" }),
  };
}

function withTopic(topic: string, { words }: Body): string {
  // Phones make a subject of the first words.
  return words.startsWith(topic) ? words : `${topic}\n\n${words}`.trim();
}
