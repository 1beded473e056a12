import { readdirSync, readFileSync } from "node:fs";
import { type Clause, clausesOf } from "../../src/evidence/actions/clauses.js";
import { TOPICS, type Topic } from "../../src/evidence/actions/topics.js";
import { CLAIMS, type Stance } from "../../src/evidence/actions/types.js";
import { sentences } from "../../src/text/index.js";

export interface Labelled {
  clause: Clause;
  /** Left out for a phrase that only teaches its topic, such as a tool's name. */
  stance?: Stance;
  topic?: Topic;
  /** Made by putting an action into a frame. */
  composed: boolean;
}

/** A line, and the words of the `## …` heading above it. */
interface Line {
  heading: string[];
  text: string;
}

const STANCES: readonly Stance[] = [...CLAIMS, "ask", "none"];
/** How many frames each action fills. */
const FRAMES_AN_ACTION = { claiming: 8, other: 12 };
/** One in this many gets an opener such as "Please note that", which must not sway the fit. */
const OPENED_EVERY = 7;

function filesIn(folder: string): Line[][] {
  const url = new URL(`${folder}/`, import.meta.url);
  return readdirSync(url)
    .toSorted()
    .map((name) => {
      let heading: string[] = [];
      return readFileSync(new URL(name, url), "utf8")
        .split(/\r?\n/)
        .flatMap((text) => {
          if (text.startsWith("## ")) heading = text.slice(3).split(" ");
          return text && !text.startsWith("#") ? { heading, text } : [];
        });
    });
}

function labelsOf(heading: string[]): Pick<Labelled, "stance" | "topic"> {
  const stance = STANCES.find((label) => heading.includes(label));
  const topic = TOPICS.find((label) => heading.includes(label));
  if (heading.some((word) => word !== stance && word !== topic)) {
    throw new Error(`"## ${heading.join(" ")}" is not a stance and a topic.`);
  }
  return { stance, topic };
}

/**
 * The labels go to the clause in [brackets], else to the first. The clauses around it claim
 * nothing, unless the line starts with "+": then they are only its context.
 */
function labelled({ heading, text: line }: Line, composed: boolean): Labelled[] {
  const text = line.replace(/^\+ /, "");
  const labels = labelsOf(heading);
  const clauses = clausesOf(text.replace(/[[\]]/g, ""));

  if (labels.stance === "none") {
    const all = sentences(text.replace(/[[\]]/g, "")).flatMap((one) => clausesOf(one.text));
    return all.map((clause) => ({ clause, stance: "none", composed }));
  }
  const [open, close] = [text.indexOf("["), text.indexOf("]")];
  const main = clauses.find(({ end }) => end > open + 1);
  return clauses.flatMap((clause): Labelled[] => {
    if (clause === main) return [{ clause, ...labels, composed }];
    // What follows a request depends on its answer, which the check works out by itself.
    const isAfter = clause.start >= close - 1 && labels.stance !== "ask";
    const isOutside = open >= 0 && (clause.end <= open + 1 || isAfter);
    return isOutside && text === line ? [{ clause, stance: "none", composed }] : [];
  });
}

function isClaim({ heading }: Line): boolean {
  return CLAIMS.some((claim) => claim === heading[0]);
}

function headingOf(frame: Line, topic: string): string[] {
  if (!isClaim(frame)) return frame.heading;
  return topic === "lookup" ? ["none"] : [...frame.heading, topic];
}

function fill(frame: Line, forms: string[], opener: Line | undefined): string {
  const text = frame.text.replace(/\{(\d)\}/g, (_, form) => forms[form - 1] ?? "");
  if (!opener) return text;
  return `${opener.text} ${text.includes("[") ? text : `[${text}]`}`;
}

/** Evenly spaced through the list, starting at `first`. */
function spread(frames: Line[], first: number, count: number): Line[] {
  const steps = Array.from({ length: count }, (_, turn) =>
    Math.floor((turn * frames.length) / count),
  );
  return steps.flatMap((step) => frames[(first + step) % frames.length] ?? []);
}

/**
 * Puts every action into frames of every stance, so that the fit cannot take an action's words
 * for a claim, or a claim's grammar for a topic. An action's forms are parted by `|`, and a frame
 * names them as {1}, {2}, … A `lookup` is an action that claims nothing in any frame.
 */
function compose(lines: Line[]): Labelled[] {
  const actions = lines.filter(({ heading }) => heading[0] === "actions");
  const frames = lines.filter(
    ({ heading }) => heading[0] !== "actions" && heading[0] !== "openers",
  );
  const openers = lines.filter(({ heading }) => heading[0] === "openers");
  return actions.flatMap(({ heading: [, topic = ""], text }, at) => {
    const forms = text.split("|");
    const chosen = [
      ...spread(frames.filter(isClaim), at, FRAMES_AN_ACTION.claiming),
      ...spread(
        frames.filter((frame) => !isClaim(frame)),
        at,
        FRAMES_AN_ACTION.other,
      ),
    ];
    return chosen.flatMap((frame, turn) => {
      const isOpened = (at + turn) % OPENED_EVERY === 0;
      const opener = isOpened ? openers[(at * OPENED_EVERY + turn) % openers.length] : undefined;
      return labelled({ heading: headingOf(frame, topic), text: fill(frame, forms, opener) }, true);
    });
  });
}

export function allExamples(): Labelled[] {
  const all = [
    ...filesIn("examples")
      .flat()
      .flatMap((line) => labelled(line, false)),
    ...filesIn("frames").flatMap(compose),
  ];
  const keyOf = ({ clause, stance, topic }: Labelled) =>
    [clause.plain, clause.before, stance, topic].join();
  return [...new Map(all.toReversed().map((example) => [keyOf(example), example])).values()];
}
