import type { SendMailOptions } from "nodemailer";
import { z } from "zod";
import { domainOf } from "../../mail/index.js";
import { escapeHtml } from "../../text/index.js";
import { safeMarkdown } from "../../text/markdown.js";
import { NotSentError } from "../errors.js";
import { formatText } from "../text/format.js";
import type { Address, Piece } from "../types.js";
import { ownMailbox } from "./settings.js";
import { ownMessageId } from "./threads.js";

const replyDetails = z.object({
  to: z.string(),
  subject: z.string(),
  thread: z.string(),
  references: z.string(),
});

export type ReplyDetails = z.infer<typeof replyDetails>;

/** HTML in a reply stays text, and nothing is loaded when the mail is opened. */
const markdown = safeMarkdown({
  links: /^(https?|mailto|tel):/i,
  breaks: true,
  renderer: {
    image: ({ raw }) => escapeHtml(formatText(raw, "plain")),
    // One tilde is how people write a range, as in 9~12.
    del: ({ raw }) => (raw.startsWith("~~") ? false : escapeHtml(raw)),
  },
});

export function detailsOf({ details }: Address): ReplyDetails {
  const parsed = replyDetails.safeParse(details);
  if (!parsed.success) throw new NotSentError("This conversation has no mail to reply to.");
  return parsed.data;
}

export function composeReply(piece: Piece, from: string): SendMailOptions & { messageId: string } {
  const { key, text, files, author } = piece;
  const { to, subject, thread, references } = detailsOf(piece.to);
  const own = ownMailbox(from);
  const byAgent = author.role === "agent";
  const name = byAgent ? own.name : [author.name, own.name].filter(Boolean).join(", ");
  const ancestors = references.split(" ").filter(Boolean);
  return {
    from: { name: literal(name || author.name), address: own.address },
    to: { name: "", address: to },
    subject: `Re: ${literal(subject)}`.trim(),
    messageId: ownMessageId(key, thread, domainOf(from)),
    inReplyTo: ancestors.at(-1),
    references: ancestors,
    // Exchange goes by its own header.
    headers: byAgent
      ? { "Auto-Submitted": "auto-replied", "X-Auto-Response-Suppress": "OOF, AutoReply" }
      : {},
    text: formatText(text, "plain"),
    html: markdown.parse(text, { async: false }),
    attachments: files.map(({ name, mediaType, bytes }) => ({
      filename: name,
      contentType: mediaType,
      content: Buffer.from(bytes),
    })),
  };
}

/** In a header, `=?` opens an encoded word, which the reader's client would decode. */
function literal(words: string): string {
  return words.replaceAll("=?", "= ?");
}
