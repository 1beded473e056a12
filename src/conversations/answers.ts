import { nothingFound, type SearchResult } from "../knowledge/index.js";
import { truncateTokens } from "../text/index.js";
import type { TurnContext } from "./context.js";
import type { Question, Sought } from "./reading/types.js";
import type { Explanation } from "./trace.js";

const PASSAGES = 4;
const EXCERPT_TOKENS = 24;
/** Each further wording is one more chance of a false answer, so it must be surer than the first. */
const SURE_REWORDING = 0.75;

/** What the documents have for one of a message's questions. */
export interface Answer {
  /** As the customer wrote it, and as it was searched. */
  asked: string;
  searched: string;
  found: SearchResult;
}

export function excerpt(text: string): string {
  return truncateTokens(text.replace(/\s+/g, " "), EXCERPT_TOKENS);
}

function explain(found: SearchResult, scope: string | null): Explanation {
  const { answerable, confidence, method, reranking, hits } = found;
  const verdict = answerable ? "answerable" : "not answerable";
  return {
    decision: `${verdict} (${confidence.toFixed(2)}), ${method}, reranking ${reranking}`,
    decided: {
      code: "search",
      answerable,
      confidence,
      method,
      scope,
      passages: hits.map(({ title, score, text }) => ({ title, score, excerpt: excerpt(text) })),
    },
    evidence: hits.map(
      ({ score, document, text }) => `${score.toFixed(2)} ${document}: ${excerpt(text)}`,
    ),
  };
}

export function search(
  turn: TurnContext,
  wording: string,
  scope: string | null,
): Promise<SearchResult> {
  const { services, signal, language, trace } = turn;
  const options = { top: PASSAGES, scope, language, signal };
  return trace.stage(
    "search",
    () => services.knowledge.search(wording, options),
    (found) => explain(found, scope),
  );
}

async function answerTo(
  turn: TurnContext,
  question: Question,
  scope: string | null,
): Promise<Answer> {
  const [searched = question.text, ...others] = question.wordings;
  const first = { asked: question.text, searched, found: await search(turn, searched, scope) };
  for (const wording of first.found.answerable ? [] : others) {
    const found = await search(turn, wording, scope);
    if (found.answerable && found.confidence >= SURE_REWORDING) return { ...first, found };
  }
  return first;
}

/** The customer has said which topic they meant, so it answers. It is searched anew, as it may be gone. */
function onTopic(answer: Answer, topic: string | null): Answer {
  const quote = answer.found.quotes.find((each) => each.topic === topic);
  if (!quote) return answer;
  const chosen = { hits: [quote.passage], quotes: [quote], answerable: true, scopes: [] };
  return { ...answer, found: { ...answer.found, ...chosen } };
}

export async function findAnswers(turn: TurnContext, sought: Sought): Promise<Answer[]> {
  const { questions, scope, everyScope, topic } = sought;
  const scopes = everyScope.length > 0 ? everyScope : [scope];
  const byQuestion = questions.map(async (question) => {
    const each = await Promise.all(scopes.map((one) => answerTo(turn, question, one)));
    const answered = each.filter(({ found }) => found.answerable);
    return answered.length > 0 ? answered : each.slice(0, 1);
  });
  return (await Promise.all(byQuestion)).flat().map((answer) => onTopic(answer, topic));
}

/** One result for a whole message. It is answerable if any of its questions is. */
export function together(answers: Answer[]): SearchResult {
  const results = answers.map(({ found }) => found);
  const leading = results.find(({ answerable }) => answerable) ?? results[0] ?? nothingFound();
  const hits = [leading, ...results].flatMap((found) =>
    found.hits.slice(0, results.length > 1 ? 2 : PASSAGES),
  );
  const scopes = results.find((found) => found.scopes.length > 1)?.scopes ?? [];
  return { ...leading, scopes, hits: [...new Map(hits.map((hit) => [hit.id, hit])).values()] };
}
