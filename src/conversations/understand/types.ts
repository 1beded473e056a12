import type { Runtime } from "../../runtime.js";
import type { Entity, Language } from "../../text/index.js";
import type { Emotion } from "../types.js";
import type { DeclaredIntents, UnderstandingSettings } from "./settings.js";

export const EMOTIONS = ["neutral", "happy", "angry", "anxious", "urgent"] as const;

export interface ReadRequest {
  text: string;
  intents: DeclaredIntents;
  /** The emotion of the customer's last turn. */
  previous?: Emotion;
  /** The conversation's language so far, for a message that shows none, such as "A123". */
  language?: Language;
}

export interface IntentReading {
  name: string;
  confidence: number;
  /** False for a built-in intent. */
  declared: boolean;
}

/** How a reply meets an emotion. */
export interface Strategy {
  name: "plain" | "suggest" | "apologise" | "reassure" | "hurry";
  /** For the prompt of a model that writes the reply. */
  guidance: string;
  /** Begins a reply that no model writes, in the message's language. Empty when neutral. */
  opening: string;
}

export interface EmotionReading {
  name: Emotion;
  confidence: number;
  /** The words that show it, as the customer wrote them. There may be none. */
  cues: string[];
  strategy: Strategy;
}

export interface Reading {
  language: Language;
  intent: IntentReading | null;
  emotion: EmotionReading;
  entities: Entity[];
}

export interface Understanding {
  /** Under other settings and on another clock. Intents that were fitted are not fitted again. */
  under(view: {
    runtime: Runtime;
    settings: () => UnderstandingSettings;
    timeZone: () => string;
  }): Understanding;
  read(request: ReadRequest): Promise<Reading>;
  /** The likeliest of one or more declared intents, however unlikely, for choosing a threshold. */
  nearestIntent(text: string, intents: DeclaredIntents): Promise<Omit<IntentReading, "declared">>;
  /** Fits an agent's intents now, so that its first customer does not wait for that. */
  prepare(intents: DeclaredIntents): Promise<void>;
}
