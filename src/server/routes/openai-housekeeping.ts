// Chat clients ask the same model for a chat's title, tags and follow-ups.
import type { ChatMessage } from "../../conversations/delivery/stateless-chats.js";
import { truncateTokens } from "../../text/index.js";

/** The model to name for such requests, in a client whose prompts are not recognised. */
export const HOUSEKEEPING_MODEL = "housekeeping";

const TITLE_TOKENS = 12;

export interface ClientMessage {
  role: string;
  text: string;
}

const CUSTOMERS_LINE = /^user: *(.+)/im;

/**
 * Known by its form, a transcript inside one message: Open WebUI puts it between `chat_history`
 * tags, and LobeChat sends it bare, under a system prompt.
 */
export function isHousekeeping(messages: ClientMessage[]): boolean {
  const [only, another] = messages.filter(({ role }) => role !== "system");
  if (!only || another || !CUSTOMERS_LINE.test(only.text)) return false;
  if (only.text.includes("<chat_history>") && only.text.includes("</chat_history>")) return true;
  const isTranscript = /^(?:user|assistant|system): /.test(only.text);
  return messages.length > 1 && isTranscript && /^assistant: /m.test(only.text);
}

/** All of the request's words, by speaker. Those that name none may be a customer's. */
export function transcriptIn(messages: ClientMessage[]): ChatMessage[] {
  const prompt = messages.find(({ role }) => role !== "system")?.text ?? "";
  return prompt
    .split(/<\/?chat_history>|^(?=(?:user|assistant|system):)/im)
    .map((passage) => ({
      role: /^assistant:/i.test(passage) ? ("agent" as const) : ("customer" as const),
      text: passage.replace(/^(?:user|assistant|system):/i, "").trim(),
    }))
    .filter(({ text }) => text);
}

/** The customer's first words as the title, and no tags or suggestions, which no check has seen. */
export function housekeepingReply(messages: ClientMessage[]): string {
  const prompt = messages.findLast(({ role }) => role === "user")?.text ?? "";
  const transcript = prompt.split("<chat_history>").at(-1) ?? "";
  const title = truncateTokens(CUSTOMERS_LINE.exec(transcript)?.[1] ?? "Chat", TITLE_TOKENS);
  const wantsJson = messages.some(({ text }) => text.includes("JSON"));
  return wantsJson ? JSON.stringify({ title, tags: [], follow_ups: [], queries: [] }) : title;
}
