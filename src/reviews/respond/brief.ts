import type { Rules } from "../../brand/index.js";
import { fold, isTraditional, toTraditional, wordingIn } from "../../text/index.js";
import { builtInTopics, OVERALL } from "../analyse/topics.js";
import type { ReviewsSettings } from "../settings.js";
import type { Analysis, Audience, Brief, Segment, Strategy, Tag } from "../types.js";
import { fillTemplate } from "./template.js";
import { HEADLINES, sayTopics } from "./wording.js";

export const PRAISE = 0.65;
export const COMPLAINT = 0.35;
/** What is felt or lasts weighs more in a memory than a passing detail. */
const STAYING_POWER: Partial<Record<Tag, number>> = {
  "long-term": 1,
  emotional: 0.5,
  episodic: 0.25,
  "short-term": -0.25,
};

const AIMS: Record<Strategy, string> = {
  celebrate: "Thank them, and build on what they loved.",
  recover: "Own what went wrong, and apologise without excuses.",
};

const ANGLES: Partial<Record<Tag, string>> = {
  "long-term": "This will stay with them: treat it as something that matters.",
  emotional: "They wrote with feeling: answer the feeling before the facts.",
  episodic: "They recall a particular moment: mention it.",
  procedural: "They care how things are done: speak to that step.",
  fiction: "They think in images: one image of your own is welcome.",
  "time-future": "They look ahead: close by speaking of the future.",
  semantic: "They state facts: be concrete and plain.",
  implicit: "They give an impression: acknowledge it without explaining it.",
};

const MOODS = {
  physical: "rich in texture and natural light",
  emotional: "warm and intimate",
  intellectual: "clean and orderly",
};

function weightOf({ sentiment, tags }: Segment): number {
  const staying = tags.reduce((sum, tag) => sum + (STAYING_POWER[tag] ?? 0), 1);
  return Math.abs(sentiment - 0.5) * staying;
}

function topicsOf(segments: Segment[]): string[] {
  return [...new Set(segments.map(({ topic }) => topic))].filter((topic) => topic !== OVERALL);
}

/** An offer for the very topic comes before a general one. */
function offerFor(
  offers: ReviewsSettings["offers"],
  about: { strategy: Strategy; topics: string[]; scope: string | null },
): ReviewsSettings["offers"][number] | undefined {
  const open = offers.filter(
    ({ when, scope }) =>
      when === about.strategy && (!scope || fold(scope) === fold(about.scope ?? "")),
  );
  const fitting = about.topics.flatMap((name) =>
    open.filter(({ topics }) => topics?.includes(name)),
  );
  return fitting[0] ?? open.find(({ topics }) => !topics);
}

export function inScriptOf(analysis: Analysis, text: string): string {
  return analysis.language === "zh" && isTraditional(analysis.text) ? toTraditional(text) : text;
}

/** Step 4. Code alone decides, and none of the customer's words reach the picture. */
export function writeBrief(
  analysis: Analysis,
  review: { audience: Audience; scope: string | null },
  { settings, rules }: { settings: ReviewsSettings; rules: Rules },
): Brief {
  const { language } = analysis;
  const strategy = (analysis.score ?? 0.5) >= settings.threshold ? "celebrate" : "recover";
  const ranked = analysis.segments.toSorted((a, b) => weightOf(b) - weightOf(a));
  const praise = ranked.filter(({ sentiment }) => sentiment >= PRAISE);
  const complaints = ranked.filter(({ sentiment }) => sentiment <= COMPLAINT);
  const [pleased, displeased] = [topicsOf(praise), topicsOf(complaints)];
  const celebrates = strategy === "celebrate";
  const loved = pleased.filter((topic) => celebrates || !displeased.includes(topic));
  const problems = displeased.filter((topic) => !loved.includes(topic));
  const [topics, decisive] = celebrates ? [loved, praise] : [problems, complaints];

  const tags = new Set(decisive.slice(0, 3).flatMap((segment) => segment.tags));
  const angles = Object.entries(ANGLES).filter(([tag]) => tags.has(tag as Tag));
  const offer =
    review.audience === "private" && offerFor(settings.offers, { ...review, strategy, topics });
  const said = sayTopics(topics.slice(0, 1), {
    language,
    praised: celebrates,
    own: settings.topics,
  });
  const headline = HEADLINES[strategy]
    .map((wording) => fillTemplate(wording[language], { loved: said, problem: said }))
    .map((text) => rules.applyReplacements(text))
    .find((text) => text && rules.check(text, { partial: true }).passed);
  const pictured = builtInTopics().get(loved[0] ?? "");
  const scene = pictured?.scene ?? "fresh flowers and a handwritten card on a table";
  const mood = celebrates ? MOODS[decisive[0]?.dimension ?? "emotional"] : "calm and sincere";
  return {
    strategy,
    audience: review.audience,
    loved,
    problems,
    points: [AIMS[strategy], ...angles.slice(0, 3).map(([, angle]) => angle)],
    offer: offer ? inScriptOf(analysis, wordingIn(offer.text, language)) : null,
    headline: inScriptOf(analysis, headline ?? ""),
    picturePrompt: `An illustration of ${scene}, ${mood}, with no people and no lettering.`,
    pictureSubject: pictured?.names[language] ?? scene,
  };
}
