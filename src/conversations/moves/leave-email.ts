import { z } from "zod";
import { findAddresses, fold } from "../../text/index.js";
import { confirmedAddress, openHandoffOf } from "../desk/handoffs.js";
import { doesAny } from "../reading/message-kind.js";
import { answer, question, type Spoken } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import { defineOffer, failed, type Move, replyWith } from "./move.js";
import { sayPhrase } from "./say.js";

export const NOT_TYPED = "The customer has not written this address. Ask them for it.";

export const addressSchema = z.object({ email: z.string().trim().min(3).max(254) });

/** It takes a mail server, and is no use on a channel, where a reply reaches the customer anyway. */
export function mayMailReply({ channel, services }: Pick<Scene, "channel" | "services">): boolean {
  return channel === null && services.emailCodes.canSend;
}

function addressesIn(text: string): string[] {
  const emails = findAddresses(fold(text)).filter(({ type }) => type === "email");
  return [...new Set(emails.map((email) => email.text))];
}

/** An address from a tool's result or a document must not be written to on a model's word. */
export function wasTyped({ history, messages }: Scene, email: string): boolean {
  const typed = [...history, ...messages].filter(({ role }) => role === "customer");
  return typed.some(({ text }) => addressesIn(text).includes(fold(email)));
}

/**
 * Asks whether staff may write there. An address in a message may be anyone's, even that of the
 * person whom the customer fears, so nothing is saved before their yes.
 */
export function leaveEmail(address: string): Move {
  return {
    name: "ask whose address it is",
    async carryOut(scene) {
      const email = fold(address);
      if (!wasTyped(scene, email)) return failed(NOT_TYPED);
      if (!mayMailReply(scene)) return replyWith(answer(scene.phrases.say("emailNotPossible")));
      if (addressesIn(scene.text).length > 1) {
        return replyWith(question(scene.phrases.say("whichEmail"), { kind: "email" }));
      }
      return replyWith(await askIfOwn(scene, email));
    },
  };
}

async function askIfOwn(scene: Scene, email: string): Promise<Spoken> {
  const { conversation, customer, phrases, services } = scene;
  const handoff = await openHandoffOf(services.store.db, conversation);
  const saved = customer && confirmedAddress(customer, handoff);
  if (saved === email) return answer(phrases.say("emailSaved", { email }));
  const text = saved
    ? phrases.say("replaceEmail", { email, saved })
    : phrases.say("confirmEmail", { email });
  return question(text, { kind: "own_email", email });
}

/** Code alone reads this answer, and only a plain yes counts: "yes, that is his" must not. */
export function answerAboutAddress(scene: Scene): Move | undefined {
  const { progress, reading, waitingFor } = scene;
  if (progress.awaiting?.kind !== "own_email" || !waitingFor) return undefined;
  const { email } = progress.awaiting;
  if (reading.acts.plainYes) return saveAddress(email);
  const another = addressesIn(scene.text).find((address) => address !== email);
  if (another) return leaveEmail(another);
  if (reading.isQuestion || doesAny(reading.acts, ["wants_person"])) return undefined;
  if (doesAny(reading.acts, ["no", "wait", "gives_up"])) return sayPhrase("emailNotUsed");
  return reading.mayBeYes ? askPlainly(email) : undefined;
}

function saveAddress(email: string): Move {
  return {
    name: "save the address",
    carryOut({ phrases, progress }) {
      progress.email = email;
      return replyWith(answer(phrases.say("emailSaved", { email })));
    },
  };
}

function askPlainly(email: string): Move {
  return {
    name: "ask again",
    async carryOut(scene) {
      const again = await askIfOwn(scene, email);
      return replyWith({
        ...again,
        text: `${scene.phrases.say("confirmPlainly")}\n\n${again.text}`,
      });
    },
  };
}

export const leaveEmailOffer = defineOffer({
  name: "leave_email",
  description:
    "For a customer who gives their own address for staff's reply. It asks them to confirm it.",
  schema: addressSchema,
  move: ({ email }) => leaveEmail(email),
});
