import type { Learned } from "../../memory/types.js";
import type { Limit } from "../../persona/index.js";
import type { Acts } from "../acts/index.js";
import type { Emotion } from "../types.js";
import type { Strategy } from "../understand/types.js";

export type SmallTalk = "greeting" | "thanks" | "goodbye" | "okay";

/** What the messages add to memory, which the turn's commit stores. */
export interface LearnedInTurn extends Learned {
  /** The customer's answer to whether a fact still holds. */
  stillHolds: boolean | null;
}

export interface Question {
  /** As the customer wrote it. */
  text: string;
  /** What to search for, in turn. The first stands alone. */
  wordings: string[];
  /** False for a message in which no clause asks, which may still be looked up. */
  asks: boolean;
}

/** What the local models make of the customer's messages. It decides nothing. */
export interface Reading {
  acts: Acts;
  intent: string | null;
  emotion: Emotion;
  /** Words of the message show the emotion, and not only its drift. */
  isOutspoken: boolean;
  strategy: Strategy;
  /** The message is nothing but courtesy. */
  smallTalk: SmallTalk | null;
  isQuestion: boolean;
  /** The customer says something about themselves, and asks for nothing. */
  onlyTells: boolean;
  /** A sentence or two, so an act that was found in it is all that it does. */
  isBrief: boolean;
  /** Nothing in it speaks against a chat model that takes it for a yes. */
  mayBeYes: boolean;
  /** The team's own words that it holds. */
  teamWords: { person: string | null; sensitive: string | null };
  /** It is about something outside the persona's field. */
  limit: Limit | null;
  email: string | null;
  /** Which of the offered options it points to, as an index for `at`. */
  picks: number | "all" | null;
  /** What it asks. They are for search, and no model is shown them. */
  questions: Question[];
  /** All of that in one text, which stands alone. */
  question: string;
  /** The topic that it picks from those that the agent offered. */
  topic: string | null;
  scope: string | null;
  /** The customer was asked to choose a scope, and wants the answer for each of these. */
  everyScope: string[];
  /** The customer said that the gate misread them, which lifted the hold. */
  misread: boolean;
  learned: LearnedInTurn;
}

/** The part of a reading that says what to search for, and where. */
export type Sought = Pick<Reading, "questions" | "question" | "scope" | "everyScope" | "topic">;
