import { estimateTokens, replaceRanges } from "../../../text/index.js";
import type { Act } from "../../acts/index.js";
import type { Command } from "../types.js";
import { type Asking, formOf, latestSlots, openSlots } from "./asking.js";
import { stretchesIn } from "./candidates.js";
import { answerText, correctedText } from "./free-text.js";
import { amends, termsBeside } from "./grammar.js";
import type { Message } from "./message.js";
import { commandFor, readSlots } from "./slots.js";

const SHORT_TOKENS = 8;
const TERMS_BESIDE_A_CORRECTION = 2;
const NO_ANSWERS: Act[] = ["resumes", "wait", "thanks", "greets"];

/** The answer to a text slot's question. Anything may be a reason, so few other `values` count. */
export function textAnswer(message: Message, values: Command[], asking: Asking): Command[] {
  const [name = ""] = asking.asked;
  const slot = asking.flow.slots[name];
  if (!slot || values.some((one) => one.kind === "set" && one.slot === name)) return values;
  const text = plainlyAsks(message) ? message.told : message.text;
  const stretches = stretchesIn(text, openSlots(asking), asking.moment);
  const evident = stretches.filter(({ candidates }) => candidates.some(({ bare }) => !bare));
  const isOnlyValues = termsBeside(text, evident).length === 0;
  const isCorrection =
    amends(text) ||
    (message.corrects !== "no" && termsBeside(text, stretches).length <= TERMS_BESIDE_A_CORRECTION);
  if (values.length > 0 && (isOnlyValues || isCorrection)) return values;

  // "Jo Smith, 555-0100" gives the name and the number.
  const contacts = evident.filter(
    ({ entity }) => entity?.type === "phone" || entity?.type === "email",
  );
  const others = contacts.flatMap(({ start, end }) => readSlots(text.slice(start, end), asking));
  const answer = answerText(
    replaceRanges(text, contacts, () => ""),
    name,
    asking,
  );
  if (!answer || isCourtesy(message)) return others;
  return [commandFor(name, slot, answer, asking.moment), ...others];
}

/** "Was charged twice" opens like a question, but not where a reason was asked for. */
export function plainlyAsks({ asks, acts }: Message): boolean {
  return asks && acts.sure.has("asks") && !acts.sure.has("reports_problem");
}

/** The classifier takes many a bare name for an acknowledgement, so that alone is not enough. */
function isCourtesy({ text, acts, isSmallTalk, declines, purpose }: Message): boolean {
  if (estimateTokens(text) > SHORT_TOKENS) return false;
  const words = termsBeside(text, []).length;
  if (acts.sure.has("resumes") || (declines && purpose.jobs.other > 0.5)) return true;
  // "Thank you, Mrs Lee" may be what is to be written on a card.
  const isBare = !/ \p{Lu}\p{Ll}/u.test(text);
  const saysNothing = words === 0 || /^ok/i.test(text);
  return isSmallTalk && (saysNothing || (isBare && NO_ANSWERS.some((act) => acts.sure.has(act))));
}

/** "Sorry, I meant Suzhou" is for the text that it negates or repeats, or else the one given last. */
export function textCorrection({ told }: Message, values: Command[], asking: Asking): Command[] {
  const { flow, slots, corrects, moment } = asking;
  const found = corrects !== "no" && correctedText(told, asking);
  const isOwnValue =
    found && (found.slot !== undefined || (found.isIntroduced && values.length === 0));
  const cues = formOf(flow)
    .cuesIn(told)
    .filter(({ phrase }) => phrase.length > 1);
  // "I meant the date" names a slot, and is no new text.
  if (!isOwnValue || (cues.length > 0 && (values.length > 0 || !found.slot))) return [];
  const texts = openSlots(asking).filter(([name, { type }]) => type === "text" && slots[name]);
  const named = found.slot ? [found.slot] : latestSlots(asking);
  const likely = texts.filter(([name]) => named.includes(name));
  const meant = likely.length > 0 ? likely : texts;
  const commands = meant.map(([name, slot]) => commandFor(name, slot, found.value, moment));
  const options = commands.flatMap((one) =>
    one.kind === "set" ? { slot: one.slot, value: one.value } : [],
  );
  return options.length > 1 ? [{ kind: "doubt", options }] : commands.slice(0, 1);
}
