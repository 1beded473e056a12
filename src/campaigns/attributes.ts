import type { Attribute, Attributes } from "./learning/index.js";

/** The values that are tried and learned about, each with what it asks of a writer. */
export const VOCABULARY: Record<Attribute, Record<string, string>> = {
  angle: {
    benefit: "lead with what the reader gains",
    problem: "lead with the trouble that it removes",
    offer: "lead with the offer",
    praise: "lead with what customers said, quoted exactly",
  },
  tone: { warm: "lean warm", plain: "lean plain", lively: "lean lively" },
  subjectPattern: {
    question: "make the subject or title a question",
    statement: "make the subject or title a plain statement",
    detail: "build the subject or title on one concrete detail",
  },
  format: {
    brief: "keep it very short",
    list: "list the main points",
    scene: "open on a small scene",
  },
  callToAction: { act: "ask them to act", explore: "invite them to look" },
  pictureStyle: {
    photo: "picture the real thing",
    illustration: "picture a mood, as a drawing",
    abstract: "picture shapes and colours",
  },
};

export function describeAttributes(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([attribute, value]) => VOCABULARY[attribute as Attribute][value])
    .join("; ");
}
