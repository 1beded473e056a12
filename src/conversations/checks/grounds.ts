import { figuresMissingFrom, type Grounds } from "../../evidence/index.js";
import type { CallRecord } from "../actions/types.js";
import type { CheckContext } from "./types.js";

const texts = (items: { text: string }[]): string[] => items.map(({ text }) => text);

/** The team's own words that the model was shown. */
export function documentsOf({ agent, progress }: CheckContext): string[] {
  return [
    ...progress.passages.map(({ title, heading, text }) => `${title}\n${heading}\n${text}`),
    ...(agent.instructions ? [agent.instructions] : []),
  ];
}

/** The model chose a call's arguments, so they count only once the call has been let through. */
function statedBy({ status, args, result }: CallRecord): string[] {
  return status === "done" || status === "waiting" ? [result, JSON.stringify(args)] : [result];
}

/** What a reply may state as fact, and what it may only attribute to the customer. */
export function groundsOf(context: CheckContext): Grounds {
  const { history, messages, progress, services } = context;
  const { standing, recalled } = progress.memories;
  const said = [...recalled, ...history, ...messages];
  const facts = [...standing, ...recalled.filter(({ kind }) => kind === "fact")];
  // Remembering a price that the customer named does not make it ours.
  const namesPrice = ({ text }: { text: string }): boolean =>
    figuresMissingFrom("", text).some(({ type }) => type === "money");
  return {
    sources: [
      ...documentsOf(context),
      ...progress.calls.flatMap(statedBy),
      ...texts(facts.filter((fact) => !namesPrice(fact))),
      ...texts(said.filter(({ role }) => role === "operator")),
    ],
    // The check takes the last of these for the question.
    customerSaid: texts([...facts, ...said.filter(({ role }) => role === "customer")]),
    agentSaid: texts(history.filter(({ role }) => role === "agent")),
    moment: { now: services.runtime.now(), timeZone: services.timeZone() },
  };
}
