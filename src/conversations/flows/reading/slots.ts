import { type Moment, type Range, redact } from "../../../text/index.js";
import type { Slot } from "../settings.js";
import type { Command, Value } from "../types.js";
import { isValid } from "../values.js";
import { type Asking, formOf, openSlots } from "./asking.js";
import { stretchesIn } from "./candidates.js";
import { changeMonth } from "./corrections.js";
import { Draft } from "./draft.js";
import { namedTexts } from "./free-text.js";
import { after, isNegated, termsBeside } from "./grammar.js";
import { completePeriods } from "./periods.js";
import { Placing } from "./placing.js";

const TERMS_BESIDE_A_PLAIN_ANSWER = 2;
const TERMS_BESIDE_A_CORRECTION = 5;

export function commandFor(name: string, slot: Slot, value: Value, moment: Moment): Command {
  const kept = slot.type === "text" ? redact(String(value)) : value;
  return isValid(slot, kept, moment)
    ? { kind: "set", slot: name, value: kept }
    : { kind: "invalid", slot: name };
}

/** The commands for the values in a message. */
export function readSlots(text: string, given: Asking): Command[] {
  const { flow, moment } = given;
  const stretches = stretchesIn(text, openSlots(given), moment);
  const cues = formOf(flow)
    .cuesIn(text)
    .filter(({ slot }) => !given.slots[slot]?.locked);
  const rest = termsBeside(text, [...stretches, ...cues]).length;
  const isPlain = rest <= TERMS_BESIDE_A_PLAIN_ANSWER;
  const namesValue = cues.some(({ slot }) => slot in flow.slots && stretches.length > 0);
  const asking: Asking = {
    ...given,
    attentive: given.attentive || isPlain || namesValue,
    corrects:
      given.corrects === "no" && given.attentive && rest <= TERMS_BESIDE_A_CORRECTION
        ? "maybe"
        : given.corrects,
  };
  const texts = asking.attentive ? namedTexts(text, cues, stretches, asking) : [];
  const isInText = (one: Range): boolean =>
    texts.some(({ start, end }) => one.start >= start && one.end <= end);
  const draft = new Draft(text, asking);
  const placing = new Placing(draft);
  placing.placeAll(stretches.filter((stretch) => !isInText(stretch)));
  const { rejected, doubt } = placing;
  if (stretches.length === 0) changeMonth(draft);
  const values = draft.values();
  completePeriods(values, asking);
  for (const { slot, value } of texts) values.set(slot, value);
  for (const cue of asking.attentive ? cues : []) {
    // "With insurance", 不要保险.
    const isRefused = isNegated(text, cue) || /^就?不/.test(after(text, cue));
    if (flow.slots[cue.slot]?.type === "boolean") values.set(cue.slot, !isRefused);
  }

  const commands = [...values].flatMap(([name, value]) => {
    const slot = flow.slots[name];
    return slot ? commandFor(name, slot, value, moment) : [];
  });
  if (doubt.length > 0) return [...commands, { kind: "doubt", options: doubt }];
  const [wrong, another] = rejected;
  return wrong && !another && commands.length === 0 ? [{ kind: "clear", slot: wrong }] : commands;
}
