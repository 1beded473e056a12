import type { Agent } from "../../conversations/index.js";
import type { Knowledge } from "../../knowledge/index.js";
import { detectLanguage, sentences } from "../../text/index.js";
import {
  type Figure,
  figuresDropped,
  figuresIn,
  isSameFigure,
  matterOf,
  rulesOf,
} from "./rules.js";

/** Each costs a search in every language of its rule's names. */
const MOST_FIGURES = 12;
const PASSAGES_READ = 50;

/** A sentence that still states a figure which the draft changes. */
export interface OldFigure {
  /** As the sentence writes it. */
  figure: string;
  sentence: string;
  agent: string;
  /** Null for the agent's instructions. */
  source: { document: string; title: string; heading: string } | null;
}

interface Dropped {
  agent: Agent;
  figure: Figure;
  matter: ReturnType<typeof matterOf>;
}

type Agents = ReadonlyMap<string, Agent>;

/** Where customers would still be told a figure that the draft takes out of a policy or flow. */
export async function findOldFigures(
  knowledge: Pick<Knowledge, "search">,
  live: Agents,
  draft: Agents,
): Promise<OldFigure[]> {
  const found: OldFigure[] = [];
  for (const dropped of droppedFrom(live, draft).slice(0, MOST_FIGURES)) {
    found.push(...inInstructions(dropped), ...(await inDocuments(knowledge, dropped)));
  }
  const keyOf = ({ source, agent, sentence }: OldFigure): string =>
    JSON.stringify([source?.document ?? agent, sentence]);
  return [...new Map(found.map((each) => [keyOf(each), each])).values()];
}

function droppedFrom(live: Agents, draft: Agents): Dropped[] {
  return [...draft.values()].flatMap((agent) => {
    const was = live.get(agent.id);
    const [before, after] = [was ? rulesOf(was) : [], rulesOf(agent)];
    return before.flatMap((rule) => {
      const drafted = after.find(({ id }) => id === rule.id);
      const matter = matterOf(rule, before);
      return figuresDropped(rule, drafted).map((figure) => ({ agent, figure, matter }));
    });
  });
}

function inInstructions(dropped: Dropped): OldFigure[] {
  const text = dropped.agent.instructions ?? "";
  // Instructions have no headings, so the sentence before stands in for one.
  return sentences(text).flatMap(({ text: sentence }, at, all) =>
    dropped.matter.isIn(`${all[at - 1]?.text ?? ""}\n${sentence}`)
      ? stating(dropped, sentence, null)
      : [],
  );
}

async function inDocuments(
  knowledge: Pick<Knowledge, "search">,
  dropped: Dropped,
): Promise<OldFigure[]> {
  const { figure, matter } = dropped;
  const found: OldFigure[] = [];
  for (const language of new Set(matter.names.map((name) => detectLanguage(name)))) {
    const names = matter.names.filter((name) => detectLanguage(name) === language);
    const question = [...names, figure.text].join(" ");
    const { hits } = await knowledge.search(question, { top: PASSAGES_READ });
    for (const { document, title, heading, text } of hits) {
      if (!matter.isIn([title, heading, text].join("\n"))) continue;
      const source = { document, title, heading };
      found.push(...sentences(text).flatMap((each) => stating(dropped, each.text, source)));
    }
  }
  return found;
}

function stating(
  { agent, figure }: Dropped,
  sentence: string,
  source: OldFigure["source"],
): OldFigure[] {
  const stated = figuresIn(sentence).find((each) => isSameFigure(each, figure));
  return stated ? [{ figure: stated.text, sentence, agent: agent.id, source }] : [];
}
