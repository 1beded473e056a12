/** The kinds of action that a claim or a tool can be about. */
export const TOPICS = [
  "refund",
  "cancel",
  "return",
  "book",
  "change",
  "address",
  "details",
  "send",
  "ship",
  "deliver",
  "credit",
  "pay",
  "delete",
  "unlock",
  "block",
  "ticket",
  "note",
  "handoff",
  /** Says that something was updated, but not what. */
  "update",
  /** Names no action: "Done!" */
  "any",
  /** Names an action that is none of the above. */
  "other",
] as const;

export type Topic = (typeof TOPICS)[number];

/** From 0 to 1 for each topic. */
export type TopicShares = Partial<Record<Topic, number>>;

/** What else may fairly be said once an action of this kind is done. */
const ALSO_BACKS: Record<Topic, readonly Topic[]> = {
  refund: [],
  cancel: ["update"],
  return: ["update"],
  book: [],
  change: ["update"],
  address: ["update"],
  details: ["update"],
  send: [],
  ship: [],
  deliver: ["ship"],
  credit: ["update"],
  pay: [],
  delete: ["update"],
  unlock: ["update"],
  block: ["update"],
  ticket: ["note"],
  note: ["update"],
  handoff: ["ticket"],
  update: ["change"],
  any: [],
  other: ["update"],
};

/** The claims that these actions back. */
export function backedBy(actions: TopicShares): TopicShares {
  const backed: TopicShares = {};
  for (const action of TOPICS) {
    for (const topic of [action, ...ALSO_BACKS[action]]) {
      backed[topic] = (backed[topic] ?? 0) + (actions[action] ?? 0);
    }
  }
  return backed;
}

/** Each topic at the highest share that any of them gives it. */
export function strongest(all: readonly TopicShares[]): TopicShares {
  const shares = TOPICS.map((topic) => [
    topic,
    all.reduce((most, one) => Math.max(most, one[topic] ?? 0), 0),
  ]);
  return Object.fromEntries(shares);
}

/** How likely it is that the claim is about something that is backed. */
export function agreement(claim: TopicShares, backed: TopicShares): number {
  return TOPICS.reduce((sum, topic) => sum + (claim[topic] ?? 0) * (backed[topic] ?? 0), 0);
}
