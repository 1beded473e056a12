// What a customer told us, or what is known of them, that memory itself does not hold.
import { CONTACT_FIELDS, type ContactField, type Customer } from "../../store/index.js";
import { fold } from "../../text/index.js";
import type { Context } from "../context.js";
import { attributes, attributesIn } from "../facts/attributes.js";
import { valueWords } from "../facts/history.js";
import { contentTerms } from "../search/words.js";
import type { Statement } from "../storage/entries.js";
import type { ForgetTarget } from "../types.js";
import { holds, MOST_OF_THE_WORDS } from "./select.js";
import { subjectOf } from "./subject.js";

const OWN_DETAILS: string[] = [...CONTACT_FIELDS, "home"];

export interface OutsideMemory {
  /** Messages that memory never got, such as those that the gate stopped. */
  messageIds: string[];
  /** The fields of the profile that go. */
  profile: ContactField[];
}

/** `chosen` are the facts that go. Without a `target`, only what repeats them does. */
export async function selectOutsideMemory(
  { customers }: Context,
  customer: Customer,
  chosen: Statement[],
  target: ForgetTarget | undefined,
): Promise<OutsideMemory> {
  const profile = await customers.profile(customer);
  const filled = CONTACT_FIELDS.filter((field) => profile[field]);
  const logged = (await customers.messages(customer)).filter(
    ({ forgotten, isNote }) => !forgotten && !isNote,
  );
  if (target === "all") return { messageIds: logged.map(({ id }) => id), profile: filled };

  const subject = target && "about" in target ? subjectOf(target.about) : "";
  const named = ownDetailsIn(subject);
  const isTheSubject = (text: string): boolean =>
    holds(text, contentTerms(subject), MOST_OF_THE_WORDS) ||
    named.some((name) => attributes().get(name)?.traces?.test(fold(text))) ||
    chosen.some(({ value }) => holds(text, valueWords(value)));
  const isChosen = (value = ""): boolean =>
    holds(subject, contentTerms(value)) || chosen.some((fact) => fold(fact.value) === fold(value));
  return {
    messageIds: logged
      .filter(({ withheld }) => withheld && isTheSubject(withheld))
      .map(({ id }) => id),
    profile: filled.filter((field) => named.includes(field) || isChosen(profile[field])),
  };
}

/** "My phone number" names their own. "My sister's" and "my company's" do not. */
function ownDetailsIn(subject: string): string[] {
  const { names, rest } = attributesIn(subject);
  const namesMore = names.some((name) => !OWN_DETAILS.includes(name));
  return namesMore || contentTerms(rest).length > 0 ? [] : names;
}
