import { checkGrounding, figuresMissingFrom, type Grounds } from "../../evidence/index.js";
import type { Passage } from "../../knowledge/types.js";
import type { Reply, TurnContext } from "./context.js";
import type { Recalled } from "./recall.js";

const CHANNEL = "chat";

export interface Finding {
  check: "brand" | "content" | "grounding";
  instruction: string;
}

export interface Verdict {
  passed: boolean;
  findings: Finding[];
}

/** What a reply may state as fact, and what it may only attribute to the customer. */
export function groundsOf(
  turn: TurnContext,
  { recent, memories }: Recalled,
  passages: Passage[],
): Grounds {
  const texts = (items: { text: string }[]): string[] => items.map(({ text }) => text);
  const said = [...recent, ...turn.messages, ...memories.recalled];
  const facts = [...memories.standing, ...memories.recalled.filter(({ kind }) => kind === "fact")];
  // Remembering a price that the customer named does not make it ours.
  const namesPrice = ({ text }: { text: string }): boolean =>
    figuresMissingFrom("", text).some(({ type }) => type === "money");
  return {
    sources: [
      ...passages.map(({ title, heading, text }) => `${title}\n${heading}\n${text}`),
      ...texts(facts.filter((fact) => !namesPrice(fact))),
      ...texts(said.filter(({ role }) => role === "operator")),
    ],
    customerSaid: texts([...said.filter(({ role }) => role === "customer"), ...facts]),
    // In small talk, "see you tomorrow" promises nothing.
    moment:
      passages.length > 0 ? { now: turn.runtime.now(), timeZone: turn.timeZone() } : undefined,
  };
}

/** The checks that are quick enough to run on each sentence as it streams. */
export function checkSentences(turn: TurnContext, text: string, grounds: Grounds): Verdict {
  return verdictOf([
    ...brandFindings(turn, text, { partial: true, evidence: grounds.sources }),
    ...contentFindings(turn.safety.filterWords(text)),
    ...groundingFindings(turn, text, grounds),
  ]);
}

export async function checkWhole(
  turn: TurnContext,
  text: string,
  grounds: Grounds,
): Promise<Verdict> {
  return verdictOf([
    ...brandFindings(turn, text, { evidence: grounds.sources }),
    ...contentFindings(await turn.safety.filter(text)),
    ...groundingFindings(turn, text, grounds),
  ]);
}

export function inBrandWording(turn: TurnContext, text: string): string {
  return turn.brand().rules.applyReplacements(text, { channel: CHANNEL });
}

/** Quotes and fixed phrases leave by the same rules as a model's words, but nobody can rewrite them. */
export async function keepToRules(turn: TurnContext, reply: Reply): Promise<Reply> {
  if (reply.generated || reply.discloses || reply.outcome === "blocked") return reply;
  const text = turn.brand().rules.withRequired(inBrandWording(turn, reply.text), {
    channel: CHANNEL,
    language: turn.language,
  });
  const evidence = reply.passages?.map((passage) => passage.text) ?? [];
  const ours = (reply.echoes ?? []).reduce((rest, echo) => rest.replaceAll(echo, "…"), text);
  const findings = [
    ...brandFindings(turn, ours, { evidence }),
    ...(reply.passages ? contentFindings(await turn.safety.filter(text)) : []),
  ];
  if (findings.length === 0) return { ...reply, text };
  turn.trace.note("check", { decision: "safe text", evidence: findings.map(describeFinding) });
  const safe = safeReply(turn);
  // A handoff or a request to forget still takes effect; only its wording is lost.
  return reply.passages ? safe : { ...reply, text: safe.text, awaiting: safe.awaiting };
}

export function safeReply({ brand, language, phrases }: TurnContext): Reply {
  const text = phrases.script(brand().rules.safeText(language));
  return { outcome: "blocked", text, awaiting: { kind: "person" } };
}

export function describeFinding({ check, instruction }: Finding): string {
  return `${check}: ${instruction}`;
}

function brandFindings(
  turn: TurnContext,
  text: string,
  options: { partial?: boolean; evidence: readonly string[] },
): Finding[] {
  const { violations } = turn.brand().rules.check(text, { channel: CHANNEL, ...options });
  return violations
    .filter(({ level }) => level !== "warn")
    .map(({ instruction }) => ({ check: "brand", instruction }));
}

function contentFindings({ blocked, topic }: { blocked: boolean; topic?: string }): Finding[] {
  return blocked ? [{ check: "content", instruction: `Say nothing about ${topic}.` }] : [];
}

function groundingFindings({ agent }: TurnContext, text: string, grounds: Grounds): Finding[] {
  // An open agent knows that wool shrinks at 60 °C; it does not know our prices, dates or links.
  const isOwnKnowledge = (type: string): boolean => agent.grounding === "open" && type === "number";
  return checkGrounding(text, grounds)
    .filter(({ type }) => !isOwnKnowledge(type))
    .map(({ instruction }) => ({ check: "grounding", instruction }));
}

function verdictOf(findings: Finding[]): Verdict {
  return { passed: findings.length === 0, findings };
}
