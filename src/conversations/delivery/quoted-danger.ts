// A chat client quotes a conversation to ask for its title, and a customer can write in the same form.
import { TooLargeError } from "../../errors.js";
import type { Safety } from "../../safety/index.js";
import { wordsWithStaff } from "../desk/words-with-staff.js";
import type { Parts } from "../parts.js";
import { MAX_MESSAGE_LENGTH } from "./receive.js";
import type { StatelessRequest } from "./stateless.js";
import type { ChatMessage } from "./stateless-chats.js";

const LONGEST_TRANSCRIPT = 8 * MAX_MESSAGE_LENGTH;
const GATED_ONE_BY_ONE = 100;
const FRAGMENTS_REMEMBERED = 3;

/**
 * Passes every word of a transcript through the gate. Gives the chat up to the message that tells
 * of danger, unless there is none, or the transcript goes on with the reply that it was given.
 */
export async function dangerQuotedIn(
  parts: Pick<Parts, "safety" | "store" | "customers" | "runtime">,
  transcript: ChatMessage[],
  customer: string | undefined,
): Promise<StatelessRequest | undefined> {
  const passages = passagesToGate(transcript);
  const dangers = await dangersIn(parts.safety, passages);
  if (dangers.length === 0) return undefined;

  const handoffs = await wordsWithStaff(parts, customer);
  const unanswered = dangers.flatMap((passage): StatelessRequest[] => {
    const at = passages.indexOf(passage);
    const theirs = handoffs.filter(({ holds }) => holds(passage.text));
    const next = passages[at + 1]?.text ?? "";
    if (theirs.some(({ isReply }) => isReply(passage.text) || isReply(next))) return [];
    const quoted = theirs.some(({ isOpen }) => isOpen) ? "with_staff" : "new";
    return [{ history: passages.slice(0, at), text: passage.text, quoted }];
  });
  return unanswered.find(({ quoted }) => quoted === "new") ?? unanswered[0];
}

/** Earlier messages are read together, so that many tiny ones cost no more than a few long ones. */
function passagesToGate(transcript: ChatMessage[]): ChatMessage[] {
  const length = transcript.reduce((sum, { text }) => sum + text.length, 0);
  if (length > LONGEST_TRANSCRIPT) {
    const problem = `The transcript has ${length} characters, and the limit is ${LONGEST_TRANSCRIPT}.`;
    throw new TooLargeError("message_too_long", problem);
  }
  const earlier = transcript.slice(0, -GATED_ONE_BY_ONE).map(({ text }) => text);
  const together: ChatMessage = { role: "customer", text: earlier.join("\n") };
  const piece = new RegExp(String.raw`\S.{0,${MAX_MESSAGE_LENGTH - 1}}`, "gs");
  return [together, ...transcript.slice(-GATED_ONE_BY_ONE)].flatMap(({ role, text }) =>
    (text.match(piece) ?? []).map((part) => ({ role, text: part })),
  );
}

/** Crises first. */
async function dangersIn(safety: Safety, passages: ChatMessage[]): Promise<ChatMessage[]> {
  const gates = await Promise.all(
    passages.map(({ role, text }, at) => {
      const before = passages.slice(0, at).filter((each) => each.role === role);
      const earlier = before.slice(-FRAGMENTS_REMEMBERED).map((each) => each.text);
      return safety.gate({ text, earlier });
    }),
  );
  return ["crisis", "emergency"].flatMap((kind) =>
    passages.filter((_, at) => gates[at]?.kind === kind),
  );
}
