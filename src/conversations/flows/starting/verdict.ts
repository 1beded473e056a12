import type { Message } from "../reading/message.js";
import type { Match } from "./match.js";
import { namesOf, onlyReads } from "./profile.js";
import { likeliest, type Stance } from "./purpose.js";

export type Verdict = "start" | "offer" | "none";

/** What to do about the flow that a message is about, surely or only possibly. */
export function verdictOn(message: Message, match: Match, isSure: boolean): Verdict {
  const stance = stanceOf(message, match);
  const { sure } = message.acts;
  if (stance === "tells" && (sure.has("thanks") || sure.has("closes"))) return "none";
  if (!onlyReads(match.flow)) return verdictOnAction(message, match, stance, isSure);
  if (!wantsLookup(message, match, stance)) return "none";
  return isSure ? "start" : "offer";
}

/** A lookup changes nothing, so a question may start it. */
function wantsLookup({ acts }: Message, match: Match, stance: Stance): boolean {
  const { purpose } = match;
  if (match.hasCode || match.intended) return true;
  if (stance === "tells") return match.named || acts.sure.has("reports_problem");
  if (
    stance === "asks" &&
    !match.named &&
    !match.hinted &&
    !match.jobs.includes(likeliest(purpose.jobs))
  )
    return false;
  // "How long does delivery take?" is about no order, but a flow that quotes prices answers questions.
  const isGeneral =
    likeliest(purpose.jobs) === "status" && purpose.stances.asks > (match.named ? 0.8 : 0.6);
  return !isGeneral;
}

function verdictOnAction(message: Message, match: Match, stance: Stance, isSure: boolean): Verdict {
  const { flow, values, purpose } = match;
  const { isQuestion } = message;
  switch (stance) {
    case "wants":
      return isSure ? "start" : "offer";
    case "wonders": {
      // "Can I move LH-48213 to Friday?" is about one booking, so it is a request after all.
      const isOwnCase = values.some(
        (one) => one.kind === "set" && flow.slots[one.slot]?.type !== "choice",
      );
      return isSure && isOwnCase ? "start" : "offer";
    }
    case "asks": {
      const namesDay = values.some(
        (one) => one.kind === "set" && flow.slots[one.slot]?.type === "date",
      );
      const mayWant = namesDay || purpose.stances.asks < (isQuestion ? 0.55 : 0.8);
      return isSure && mayWant ? "offer" : "none";
    }
    case "tells":
      return isSure ? verdictOnStatement(message, match) : "none";
  }
}

/** "I was charged twice" starts a flow whose words it has. "The tap leaks" is offered one. */
function verdictOnStatement({ acts }: Message, { named, intended, purpose }: Match): Verdict {
  const mayWant = purpose.stances.tells < 0.7 || acts.sure.has("requests");
  if ((named || intended) && mayWant) return "start";
  return acts.sure.has("reports_problem") ? "offer" : "none";
}

/** Both classifiers must take a question for a request before it starts a flow that acts. */
function stanceOf(
  { isQuestion, acts, text }: Message,
  { onlyNamed, flow, purpose }: Match,
): Stance {
  // The acts take a bare keyword for a question.
  const isBareWord = namesOf(flow)(text).some(
    ({ start, end }) => end - start >= text.replace(/[\s.!。！]+$/, "").length,
  );
  if (isBareWord || (onlyNamed && !isQuestion)) return "wants";
  const stance = likeliest(purpose.stances);
  const { wants } = purpose.stances;
  const requests = acts.sure.has("requests");
  if (!isQuestion) return requests && wants > 0.25 ? "wants" : stance;
  return stance === "wants" && !(requests && wants > 0.7) ? "wonders" : stance;
}
