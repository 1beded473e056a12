import type { Rules } from "../../brand/index.js";
import { fold, isTraditional, toTraditional, wordingIn } from "../../text/index.js";
import { sideOf } from "../analyse/sides.js";
import { OVERALL, teamTopics, topicIn } from "../analyse/topics.js";
import type { ReviewsSettings } from "../settings.js";
import type { Analysis, Audience, Brief, Segment, Side, Strategy, Tag } from "../types.js";
import { isBorneOut, strategyOf, sureTopics } from "./strategy.js";
import { fillTemplate } from "./template.js";
import { HEADLINES, sayTopics } from "./wording.js";

/** What is felt or lasts weighs more in a memory than a passing detail. */
const STAYING_POWER: Partial<Record<Tag, number>> = {
  "long-term": 1,
  emotional: 0.5,
  episodic: 0.25,
  "short-term": -0.25,
};

const AIMS: Record<Strategy, string> = {
  celebrate: "Thank them, and build on what they loved. Acknowledge any fault that they name.",
  recover: "Own what went wrong, and apologise without excuses.",
  neutral:
    "Stay even: acknowledge what they liked and what they did not, and invite them to say more.",
};
const IN_CONFLICT =
  "Their stars and their words disagree. Neither celebrate nor apologise: thank them for writing, and invite them to say more.";
const SCENE = "fresh flowers and a handwritten card on a table";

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

function headlineFor(
  brief: Pick<Brief, "strategy" | "isBorneOut">,
  said: string,
  analysis: Analysis,
  rules: Rules,
): string {
  const headline = HEADLINES[brief.isBorneOut ? brief.strategy : "neutral"]
    .map((wording) => fillTemplate(wording[analysis.language], { loved: said, problem: said }))
    .map((text) => rules.applyReplacements(text))
    .find((text) => text && rules.check(text, { partial: true }).passed);
  return inScriptOf(analysis, headline ?? "");
}

/** Step 4. Code alone decides, and none of the customer's words reach the picture. */
export function writeBrief(
  analysis: Analysis,
  { audience, scope }: { audience: Audience; scope: string | null },
  { settings, rules }: { settings: ReviewsSettings; rules: Rules },
): Brief {
  const { language } = analysis;
  const strategy = strategyOf(analysis, settings.threshold);
  const stance = { strategy, isBorneOut: isBorneOut(strategy, analysis) };
  const ranked = analysis.segments.toSorted((a, b) => weightOf(b) - weightOf(a));
  const on = (side: Side) => ranked.filter((segment) => sideOf(segment, analysis) === side);
  const [loved, problems] = [topicsOf(on("praise")), topicsOf(on("fault"))];
  const side = strategy === "celebrate" ? "praise" : "fault";
  const [decisive, topics] = [on(side), side === "praise" ? loved : problems];

  const tags = new Set(decisive.slice(0, 3).flatMap((segment) => segment.tags));
  const angles = Object.entries(ANGLES).filter(([tag]) => tags.has(tag as Tag));
  // A model may call "the eggs" food, where the team's words for an offer call them breakfast.
  const named = decisive.flatMap(({ text }) => topicIn(text, settings) ?? []);
  const about = { scope, strategy, topics: [...topics, ...named] };
  const offer = audience === "private" && !analysis.mismatch && offerFor(settings.offers, about);
  const said = sayTopics(sureTopics(topics, side, analysis, settings).slice(0, 1), language);
  // Only a name that the team chose may steer a picture.
  const pictured = loved.find((topic) => teamTopics(settings).has(topic));
  const mood =
    side === "praise" ? MOODS[decisive[0]?.dimension ?? "emotional"] : "calm and sincere";
  const aim = analysis.mismatch ? IN_CONFLICT : AIMS[strategy];
  return {
    ...stance,
    audience,
    loved,
    problems,
    points: [aim, ...angles.slice(0, 3).map(([, angle]) => angle)],
    offer: offer ? inScriptOf(analysis, wordingIn(offer.text, language)) : null,
    headline: headlineFor(stance, said, analysis, rules),
    picturePrompt: `An illustration of ${pictured ?? SCENE}, ${mood}, with no people and no lettering.`,
    pictureSubject: pictured ?? scope ?? SCENE,
  };
}
