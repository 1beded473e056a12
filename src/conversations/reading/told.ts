import { CUSTOMER, isVital, type Statement } from "../../memory/index.js";
import { fold } from "../../text/index.js";
import { type Acts, readActs } from "../acts/index.js";
import type { TurnContext } from "../context.js";
import { kindOfMessage } from "./message-kind.js";

/** The speaker, other than as the subject of "do I" or "can we". */
const SPEAKER =
  /\b(?:im|ive|my|our)\b|(?<!\b(?:do|can|could|should|must|may|will|would) )\b(?:i|we)\b|[我俺]/;

/**
 * The statements that the customer told. "Anything for nut allergies?" tells nothing, where "is this
 * OK for my nut allergy?" does. The particulars of a fault belong to the conversation.
 */
export async function onlyTold(
  { services, text }: TurnContext,
  statements: Statement[],
  ofMessage: Acts,
): Promise<Statement[]> {
  async function isTold(statement: Statement): Promise<boolean> {
    const { attribute, doubts, effect, quote, subject } = statement;
    const isOfSomeone = subject !== CUSTOMER || SPEAKER.test(fold(quote));
    if (isOfSomeone || doubts || effect === "retract") return true;
    if (attribute.startsWith("detail") && ofMessage.sure.has("reports_problem")) return false;
    if (!kindOfMessage(text, ofMessage).isQuestion) return true;
    const embedder = services.models.builtInEmbedder();
    const acts = await readActs({ text: quote, asked: "nothing" }, embedder);
    // Chinese leaves the speaker out, as in 花生过敏能吃吗, and a missed allergy could harm.
    return !kindOfMessage(quote, acts).isQuestion || (isVital(statement) && acts.sure.has("tells"));
  }
  const told = await Promise.all(statements.map(isTold));
  return statements.filter((_, at) => told[at]);
}
