import { estimateTokens, sentences } from "../../text/index.js";
import type { Act, Acts } from "../acts/index.js";
import { isA, wordsOf } from "../acts/words.js";
import type { Reading, SmallTalk } from "./types.js";

const BRIEF_TOKENS = 24;
const BRIEF_SENTENCES = 2;

const COURTESIES: [Act, SmallTalk][] = [
  ["exits", "goodbye"],
  ["thanks", "thanks"],
  ["closes", "goodbye"],
  ["greets", "greeting"],
  ["acknowledges", "okay"],
  ["yes", "okay"],
  ["no", "okay"],
  ["wait", "okay"],
  ["gives_up", "okay"],
];
const WANTS: Act[] = ["asks", "requests", "reports_problem"];
/** Chinese also asks by saying a verb twice, as in 送不送货. 不不不 is a no. */
const VERB_NOT_VERB = /(?<![不没沒])((?![不没沒])\p{sc=Han})[不没沒]\1/u;

export function doesAny({ sure }: Acts, acts: Act[]): boolean {
  return acts.some((act) => sure.has(act));
}

/** Whether it may ask, request or report something, though that is not sure. */
export function mayWant({ unsure, plainYes }: Acts): boolean {
  return WANTS.some((act) => unsure.has(act)) && !plainYes;
}

export function hasNegation(text: string): boolean {
  return wordsOf(text).some((word) => isA(word, "negation", "refusal", "retreat"));
}

/** What follows from a message's acts. */
export function kindOfMessage(
  text: string,
  acts: Acts,
): Pick<Reading, "smallTalk" | "isQuestion" | "onlyTells" | "isBrief"> {
  const isBrief = estimateTokens(text) <= BRIEF_TOKENS && sentences(text).length <= BRIEF_SENTENCES;
  const onlyCourtesy = [...acts.sure].every((act) => COURTESIES.some(([each]) => each === act));
  const courtesy = COURTESIES.find(([act]) => acts.sure.has(act))?.[1];
  const hasWords = /[\p{L}\p{N}]/u.test(text);
  const isMarked = /[?？]\s*$/.test(text) || (VERB_NOT_VERB.test(text) && !acts.sure.has("tells"));
  const isQuestion = acts.sure.has("asks") || (isMarked && !courtesy);
  return {
    smallTalk: onlyCourtesy && !mayWant(acts) ? (courtesy ?? (hasWords ? null : "okay")) : null,
    isQuestion,
    onlyTells: acts.sure.has("tells") && !isQuestion && !doesAny(acts, WANTS),
    isBrief,
  };
}
