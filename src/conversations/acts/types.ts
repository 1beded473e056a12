export const ACTS = [
  "yes",
  "no",
  "yes_but",
  "wait",
  "wants_person",
  "greets",
  "thanks",
  "closes",
  "acknowledges",
  "corrects",
  "rejects_answer",
  "asks_if_ai",
  "asks_remembered",
  "asks_own_past",
  "forget_all",
  "forget_last",
  "forget_topic",
  "asks",
  "requests",
  "tells",
  "reports_problem",
  "legal",
  "gives_up",
  "resumes",
  "exits",
] as const;

/** Something that a message does. docs/acts.md defines each. */
export type Act = (typeof ACTS)[number];

/** What the agent's last message asked for. */
export type Asked = "nothing" | "offer" | "confirmation" | "value" | "choice";

export interface Message {
  text: string;
  asked: Asked;
  /** The agent's last question, if it asked one. */
  question?: string;
}

export interface Acts {
  sure: ReadonlySet<Act>;
  /** Possible but not sure: the agent asks rather than acts. Disjoint from `sure`. */
  unsure: ReadonlySet<Act>;
  /**
   * The whole message is an unconditional yes, and holds nothing else but courtesy or an echo of
   * the question's verb. Money moves on this with no further model.
   */
  plainYes: boolean;
  by: "embedding" | "terms";
}

/** A bare `keyword` such as "parking" asks, unless the agent is waiting for a value. */
export type Label = Act | "keyword";
export const LABELS: Label[] = [...ACTS, "keyword"];

/** The probability of each label. */
export type Scores = Record<Label, number>;
