import { type BrandSettings, describeBrand, type Rules } from "../../brand/index.js";
import { checkActionClaims, checkGrounding } from "../../evidence/index.js";
import type { Models } from "../../models/types.js";
import type { Safety } from "../../safety/index.js";
import { detectLanguage, fold, type Language } from "../../text/index.js";
import type { Audience, Finding, Message, Review } from "../types.js";
import { promiseIn, withoutOffers } from "./promises.js";

export const LONGEST_MESSAGE = 2000;

/** The names that the analysis itself uses. */
const ANALYSIS =
  /\b(?:episodic|memoryless|sentiment (?:score|of|analysis|is|was)|time-(?:past|present|future)|memory tags?|(?:semantic|procedural|short-term|long-term) memory|(?:intellectual|emotional|physical) dimension)\b|情感(?:分|得分|倾向|值)|记忆标签|(?:情景|语义|程序性?|短期|长期|内隐|外显)记忆|(?:情感|理智|身体)维度/;
const UNFINISHED = /\{\{\w*|\[[^\]]{2,30}\]|<\/?\w+>/;

export interface CheckDeps {
  models: Pick<Models, "builtInEmbedder">;
  safety: Pick<Safety, "filter">;
  brand: () => { settings: BrandSettings; rules: Rules };
}

export interface Standards {
  review: Pick<Review, "text" | "given" | "scope" | "audience">;
  /** Left out for a person's own words. */
  language?: Language;
  /** What a private note may promise, word for word. */
  offers: string[];
  /** The brief's instructions, which are not for the customer. */
  points?: string[];
}

type Draft = Pick<Message, "text" | "source" | "sources">;
type Problem = Finding & { instruction: string };

export const channelOf = (audience: Audience): string => `reviews.${audience}`;

function problem(kind: Finding["kind"], words: string | undefined, why: string): Problem[] {
  return words ? [{ kind, words, instruction: `Leave out "${words}": ${why}.` }] : [];
}

/** The checks on figures and claims that a reply in a conversation passes. */
async function unsupportedIn(
  { text, rest }: { text: string; rest: string },
  passages: string[],
  { review, offers, language = "en" }: Standards,
  deps: CheckDeps,
): Promise<Problem[]> {
  const { settings, rules } = deps.brand();
  const channel = channelOf(review.audience);
  const sources = [
    ...passages,
    ...offers,
    describeBrand(settings, { channel }),
    rules.withRequired("", { channel, language }),
    review.scope ?? "",
    review.given ? `${review.given} stars, ${review.given}星` : "",
  ];
  const figures = checkGrounding(text, { sources, customerSaid: [review.text] });
  const record = { calls: [], handedOver: false, sources: passages };
  const claims = await checkActionClaims(rest, record, deps.models.builtInEmbedder());
  return [
    ...figures.map(
      ({ text, instruction }): Problem => ({ kind: "figure", words: text, instruction }),
    ),
    ...claims.flatMap(({ text }) =>
      problem("claim", text, "nothing shows that it was or will be done"),
    ),
  ];
}

async function problemsIn(draft: Draft, standards: Standards, deps: CheckDeps): Promise<Problem[]> {
  const { text, source, sources = [] } = draft;
  const { review, language, points = [] } = standards;
  const isPublic = review.audience === "public";
  const offers = isPublic ? [] : standards.offers;
  const passages = sources.map(({ title, text }) => `${title}\n${text}`);
  const rest = withoutOffers(text, offers);
  const where = { channel: channelOf(review.audience), evidence: [...offers, ...passages] };
  const brand = deps.brand().rules.check(text, where);
  const broken = brand.passed ? [] : brand.violations.filter(({ level }) => level !== "warn");
  const shown = ANALYSIS.exec(fold(text))?.[0] ?? points.find((point) => text.includes(point));
  const { blocked, topic } = await deps.safety.filter(text);
  const problems = [
    ...broken.map(
      ({ text, instruction }): Problem => ({ kind: "brand", words: text, instruction }),
    ),
    ...problem("analysis", shown, "the customer sees nothing of the analysis"),
    ...problem(
      "promise",
      promiseIn(rest, passages),
      isPublic
        ? "a public reply offers nothing"
        : "promise only a listed offer, in its exact words",
    ),
    ...problem("unfinished", UNFINISHED.exec(text)?.[0], "it is a placeholder or markup"),
  ];
  const add = (kind: Finding["kind"], instruction: string) =>
    problems.push({ kind, words: "", instruction });
  if (!text.trim()) add("length", "Write the message.");
  if (text.length > LONGEST_MESSAGE) add("length", `Keep it under ${LONGEST_MESSAGE} characters.`);
  if (language && detectLanguage(text, language) !== language) {
    add("language", "Write in the language of the review.");
  }
  if (blocked) add("content", `Leave out the subject of ${topic}.`);
  // A template's figures are the team's own.
  if (source === "template") return problems;
  return [
    ...problems,
    ...(await unsupportedIn({ text, rest }, passages, { ...standards, offers }, deps)),
  ];
}

/** The draft with its problems. Each is an instruction, for the model or the person who will mend it. */
export async function checked(
  draft: Draft,
  standards: Standards,
  deps: CheckDeps,
): Promise<Message> {
  const found = await problemsIn(draft, standards, deps);
  return {
    ...draft,
    problems: found.map(({ instruction }) => instruction),
    findings: found.map(({ kind, words }) => ({ kind, words })),
  };
}
