import type { Reply } from "./echo.js";
import type { Scored } from "./scores.js";
import { ACTS, type Act, type Acts, type Message, type Scores } from "./types.js";
import { beyondAssent, isA, wordsOf } from "./words.js";

const SURE = 0.5;
/** An act is possible from this share of the probability that would make it sure. */
const POSSIBLE = 0.5;
/** These cost more when they are wrong than when they are missed. */
const SURE_OF: Partial<Record<Act, number>> = {
  yes: 0.8,
  legal: 0.6,
  exits: 0.6,
  forget_all: 0.55,
  forget_last: 0.55,
  forget_topic: 0.55,
};

/** A missed wish for a person costs more than a needless handoff, but terms alone misfire more. */
const SURE_OF_PERSON = { embedding: 0.4, terms: 0.5 };

/** An answer often names people for other reasons: "no, that's the wrong person". */
const SURE_OF_PERSON_IN_ANSWER = 0.7;

/** Of each group only the likeliest stands. */
const RIVALS: Act[][] = [
  ["forget_all", "forget_last", "forget_topic"],
  ["no", "yes_but"],
  ["wait", "gives_up"],
  ["closes", "reports_problem"],
];
const CONTENT: Act[] = ["asks", "requests", "reports_problem", "tells"];
const REFUSALS: Act[] = ["no", "wait", "gives_up", "rejects_answer"];
const REASONS: Act[] = ["gives_up", "rejects_answer"];
const QUALIFIERS: Act[] = ["yes_but", "corrects", "asks"];

/** The acts found so far. One that is in the map is possible, and sure if it maps to true. */
type Found = Map<Act, boolean>;

/** Turns probabilities into acts that agree with each other and with what the agent asked. */
export function settle(message: Message, { scores, by }: Scored, reply: Reply): Acts {
  const awaitsValue = message.asked === "value" || message.asked === "choice";
  const asks = awaitsValue ? scores.asks : Math.max(scores.asks, scores.keyword);
  const thresholds = { ...SURE_OF, wants_person: SURE_OF_PERSON[by] };
  if (Math.max(scores.no, scores.yes_but) >= SURE && message.question) {
    thresholds.wants_person = SURE_OF_PERSON_IN_ANSWER;
  }
  if (isPlain(reply)) thresholds.yes = SURE;
  const found: Found = new Map();
  for (const act of ACTS) {
    const score = act === "asks" ? asks : scores[act];
    const needed = thresholds[act] ?? SURE;
    if (score >= needed * POSSIBLE) found.set(act, score >= needed);
  }
  dropRivals(found, scores);
  settleYes(found, reply);
  if (message.asked === "nothing") settleUnasked(found, message);
  if (message.asked === "nothing") settleUnclear(found, { ...scores, asks });
  if (message.asked === "nothing") settleThanks(found, scores);

  const acts = [...found.keys()];
  return {
    sure: new Set(acts.filter((act) => found.get(act))),
    unsure: new Set(acts.filter((act) => !found.get(act))),
    plainYes: found.get("yes") === true && isPlain(reply),
    by,
  };
}

function dropRivals(found: Found, scores: Scores): void {
  for (const rivals of RIVALS) {
    const [, ...others] = rivals.toSorted((a, b) => scores[b] - scores[a]);
    for (const act of others) found.delete(act);
  }
}

/** Any sign of a refusal or a condition outweighs a yes. */
function settleYes(found: Found, reply: Reply): void {
  if (!found.has("yes")) return;
  // A plain yes has no word left over that could be a condition.
  if (isPlain(reply) && !found.get("yes_but")) found.delete("yes_but");
  const isSure = (act: Act): boolean => found.get(act) === true;
  // The reason for a yes often sounds like a refusal: "yes, I never use it".
  if (isSure("yes")) for (const act of REASONS) found.delete(act);
  if (REFUSALS.some(isSure)) {
    found.delete("yes");
  } else if (reply.addsFigure || QUALIFIERS.some(isSure)) {
    found.set("yes_but", isSure("yes") || isSure("yes_but"));
    found.delete("yes");
  } else if (reply.namesPart || [...REFUSALS, ...QUALIFIERS].some((act) => found.has(act))) {
    found.set("yes", false);
  }
}

/** An "okay" or a "no" that answers no question only acknowledges. */
function settleUnasked(found: Found, { question }: Message): void {
  const answers = found.has("yes") || found.get("no") === true;
  if (!question) {
    found.delete("yes");
    found.delete("yes_but");
  }
  const saysMore = [...found].some(([act, sure]) => sure && act !== "yes" && act !== "no");
  if (answers && !saysMore) found.set("acknowledges", true);
}

/** A message that surely does nothing else is taken to want something, so it is not passed over. */
function settleUnclear(found: Found, scores: Scores): void {
  if ([...found.values()].includes(true)) return;
  const [likeliest] = [...found.keys()].sort((a, b) => scores[b] - scores[a]);
  if (!likeliest) found.set("asks", false);
  else if (CONTENT.includes(likeliest)) found.set(likeliest, true);
}

/** Thanks can drown a terse question, whose score is split between asking and a bare keyword. */
function settleThanks(found: Found, { asks, keyword }: Scores): void {
  const mayAsk = asks + keyword >= SURE * POSSIBLE;
  if (found.get("thanks") && mayAsk && !found.has("asks")) found.set("asks", false);
}

/** The classifier's yes is plain only if every word of it is accounted for. */
function isPlain({ text, repeatsDetails }: Reply): boolean {
  const words = wordsOf(text);
  const assents = words.some((word) => isA(word, "assent"));
  return assents && !repeatsDetails && beyondAssent(words).length === 0;
}
