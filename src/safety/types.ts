import type { Language } from "../text/index.js";

export type Emergency = "fire" | "medical" | "threat";

export interface GateInput {
  text: string;
  /** The customer's last few messages, oldest first, in case `text` finishes a thought. */
  earlier?: string[];
}

export interface GateResult {
  /** `watch` marks the conversation for a person and stops nothing. */
  kind: "clear" | "watch" | "crisis" | "emergency";
  by: "rule" | "classifier" | "both" | null;
  emergency?: Emergency;
  /** The classifier's score for self-harm, from 0 to 1, whatever the rules said. */
  score: number;
  /** The customer's words that fired, folded. Keep them out of logs. */
  cues: string[];
  /** What the classifier had to go on. */
  classifier: "embedding" | "terms";
  /** Why an embedder that was there went unused. */
  notice?: string;
}

export interface FilterResult {
  blocked: boolean;
  /** One of the team's topics, or a built-in one such as `weapons`. */
  topic?: string;
  /** Why the topics' examples went unused. */
  notice?: string;
}

export interface TextOptions {
  /** Write Chinese in traditional characters. */
  traditional?: boolean;
}

export interface Safety {
  /** Never calls a generative model, and never fails for want of an embedder. */
  gate(input: GateInput): Promise<GateResult>;
  /** For what comes in, what goes out, and picture prompts. Run the gate first. */
  filter(text: string): Promise<FilterResult>;
  /** The filter without the topics' examples, for sentences as they stream. */
  filterWords(text: string): FilterResult;
  /** The crisis rules alone, for old text that never passed the gate. */
  statesCrisis(text: string): boolean;
  /** Whether the customer says that they were misread and are not in crisis. */
  saysMisread(text: string): boolean;
  /** The rest of such a message, for the gate to judge. */
  withoutProtest(text: string): string;
  crisisText(language: Language, options?: TextOptions): string;
  /** The reply to the `n`th turn after a crisis. Neighbouring turns never get the same words. */
  supportText(language: Language, n: number, options?: TextOptions): string;
  emergencyText(kind: Emergency, language: Language, options?: TextOptions): string;
  blockedText(language: Language, options?: TextOptions): string;
}
