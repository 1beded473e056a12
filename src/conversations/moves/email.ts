import { z } from "zod";
import { fold } from "../../text/index.js";
import { usesProvedEmail } from "../guests/needs-proof.js";
import { addNews } from "../progress.js";
import { answer, question } from "../reply/reply.js";
import type { Scene } from "../scene.js";
import { defineOffer, failed, type Move, type Offer, replyWith, succeeded } from "./move.js";

const NOT_TYPED = "The customer has not written this address. Ask them for it.";

/** An address from a tool's result or a document must not be written to on a model's word. */
function wasTyped({ history, messages }: Scene, email: string): boolean {
  const typed = [...history, ...messages].filter(({ role }) => role === "customer");
  const addresses = typed.flatMap(
    ({ text }) => fold(text).match(/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g) ?? [],
  );
  return addresses.some((address) => address === fold(email));
}

/** Where staff can reach a customer who waits for them. */
export function leaveEmail(email: string): Move {
  return {
    name: "leave an address",
    carryOut(scene) {
      if (!wasTyped(scene, email)) return failed(NOT_TYPED);
      scene.progress.email = email;
      return replyWith(answer(scene.phrases.say("emailSaved", { email })));
    },
  };
}

export function sendCode(address: string): Move {
  return {
    name: "send a code",
    async carryOut(scene) {
      const { customer, messages, phrases, services } = scene;
      const email = fold(address);
      const messageId = messages.at(-1)?.id;
      if (!customer || !messageId || !wasTyped(scene, email)) return failed(NOT_TYPED);
      const mailOf = (code: string) => ({
        subject: phrases.say("codeMailSubject"),
        text: phrases.say("codeMail", { code }),
      });
      if (await services.emailCodes.send(customer, { email, messageId, mailOf })) {
        return replyWith(question(phrases.say("codeSent", { email }), { kind: "code" }));
      }
      const text = phrases.join(phrases.say("codeNotSent"), phrases.say("offerPerson"));
      return replyWith(question(text, { kind: "person" }));
    },
  };
}

/** Only code compares it, so no model can vouch for an address. */
export function enterCode(code: string): Move {
  return {
    name: "check the code",
    async carryOut(scene) {
      const { customer, messages, phrases, progress, services } = scene;
      if (!customer) return failed("There is no customer.");
      const checked = await services.emailCodes.check(customer, code, messages.at(-1)?.id ?? "");
      if (checked.status === "wrong")
        return replyWith(question(phrases.say("codeWrong"), { kind: "code" }));
      if (checked.status === "spent")
        return replyWith(question(phrases.say("codeSpent"), { kind: "address" }));
      if (checked.status !== "proved") return failed("No code was sent.");
      scene.identity.email = checked.email;
      progress.awaiting = null;
      progress.acted = true;
      const reply = answer(phrases.say("codeRight", { email: checked.email }));
      addNews(progress, { reply, modelMayTell: true });
      return succeeded("The address is proved.");
    },
  };
}

export function mayProveEmail({ agent, customer, services }: Scene): boolean {
  return customer !== null && services.emailCodes.canSend && usesProvedEmail(agent);
}

const address = z.object({ email: z.string().trim().min(3).max(254) });

const leaveOffer = defineOffer({
  name: "leave_email",
  description: "Saves the customer's own address, when they ask that staff's reply be sent there.",
  schema: address,
  move: ({ email }) => leaveEmail(email),
});

const proveOffer = defineOffer({
  name: "verify_email",
  description:
    "Sends a one-time code to an address that the customer gave, and asks them to type it. For a guest who must show that an order is theirs.",
  schema: address,
  move: ({ email }) => sendCode(email),
});

export function emailOffers(scene: Scene): Offer[] {
  return [...(scene.waitingFor ? [leaveOffer] : []), ...(mayProveEmail(scene) ? [proveOffer] : [])];
}
