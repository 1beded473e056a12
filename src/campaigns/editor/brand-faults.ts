import type { CheckOptions, Violation } from "../../brand/index.js";
import { type Assignment, isOnForm, sourcesIn } from "../assignment.js";
import { ruleNamesOf } from "../channels/channel.js";
import type { Line } from "../copy.js";
import { wordsOfFrame } from "../export/frame.js";
import type { Fault } from "../types.js";
import { faultIn } from "./fault.js";

const BETWEEN = "\n\n";

/**
 * A rule for a channel, such as `email`, holds for a variant as a whole: a required notice need
 * not stand in every line. A rule for a field, such as `email.subject`, holds for each of its texts.
 */
export function brandFaults(assignment: Assignment, lines: Line[]): Fault[] {
  const { rules, channel, facts } = assignment;
  const evidence = sourcesIn(facts);
  const check: Check = (text, options) => rules.check(text, { ...options, evidence }).violations;
  // Alt text is not read with the rest, so a notice that stands only there is missing.
  const visible = lines.filter(({ slot }) => slot.field !== "picture");
  return ruleNamesOf(channel).flatMap((name) => [
    ...inWhole(check, visible, name),
    ...lines.flatMap((line) => inLine(check, line, name)),
    ...inFrame(check, assignment, name),
  ]);
}

type Check = (text: string, options: CheckOptions) => Violation[];

function inWhole(check: Check, lines: Line[], channel: string): Fault[] {
  const whole = lines.map(({ text }) => text).join(BETWEEN);
  return check(whole, { channel }).map((violation) => {
    let offset = 0;
    for (const line of violation.text ? lines : []) {
      const start = violation.start - offset;
      const end = Math.min(violation.end - offset, line.text.length);
      if (start < line.text.length) return faultIn(line, violation, { start, end });
      offset += line.text.length + BETWEEN.length;
    }
    return faultIn(undefined, violation);
  });
}

function inLine(check: Check, line: Line, channel: string): Fault[] {
  const { text, slot, spec } = line;
  const ofChannel = new Set(check(text, { channel }).map(({ instruction }) => instruction));
  // `ads.headline` covers the list `headlines` too.
  const names = new Set([slot.field, spec.items ? slot.field.replace(/s$/, "") : slot.field]);
  const violations = [...names].flatMap((name) => {
    const inField = { channel: `${channel}.${name}` };
    return [
      ...check(text, inField).filter(({ instruction }) => !ofChannel.has(instruction)),
      ...check(text, { ...inField, partial: true }),
      ...check(literal(text), { ...inField, partial: true }).filter(({ rule }) => !isOnForm(rule)),
    ];
  });
  return violations.map((violation) => faultIn(line, violation, violation));
}

/** The rules skip what markup hides, but a subject or an ad shows it. Offsets stay as they are. */
function literal(text: string): string {
  return text.replace(/[<>[\]&]/g, " ");
}

/** What leaves with the piece, though no writer wrote it. */
function inFrame(check: Check, { frame, channel, piece }: Assignment, name: string): Fault[] {
  const around = [
    ...wordsOfFrame(frame, channel),
    ...piece.pictures.map(({ alt }) => alt),
    piece.campaign.replaceAll("-", " "),
  ];
  return around.flatMap((text) =>
    check(literal(text), { channel: name, partial: true })
      .filter(({ rule }) => !isOnForm(rule))
      .map(({ instruction, ...violation }) =>
        faultIn(undefined, {
          ...violation,
          instruction: `"${text}" goes out with it. ${instruction}`,
        }),
      ),
  );
}
