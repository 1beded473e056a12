import { sentences } from "../../text/index.js";
import { mayLeave } from "../assignment.js";
import { ruleNamesOf } from "../channels/channel.js";
import { standing } from "../copy.js";
import { claimsIn } from "../editor/claims.js";
import type { Fact } from "../types.js";
import type { Version } from "./version.js";

interface Citation extends Pick<Fact, "kind" | "source"> {
  /** Null where the source's words break a rule that was added since. */
  quote: string | null;
}

export interface ManifestEntry {
  variant: string;
  piece: string;
  date: string;
  link: string;
  attributes: Version["variant"]["attributes"];
  score: object;
  claims: { field: string; claim: string; sentence: string; evidence: Citation[] }[];
  /** What the writer was given, for statements that hold no figure or quotation. */
  drawnOn: Citation[];
  pictures: { path: string; kind: string; alt: string; request: string }[];
}

export function manifestEntry(version: Version, style: string | undefined): ManifestEntry {
  const { piece, variant, lines, facts, rules, channel } = version;
  const cite = ({ kind, source, text }: Fact): Citation => ({
    kind,
    source,
    quote: mayLeave(rules, text, ruleNamesOf(channel), [text]) ? text : null,
  });
  const verdict = standing(piece)?.verdict;
  const claims = lines
    .flatMap((line) => claimsIn(version, line))
    .map(({ line, text, start, evidence }) => ({
      field: line.slot.field,
      claim: text,
      sentence: sentences(line.text).findLast((each) => each.start <= start)?.text ?? line.text,
      evidence: evidence.map(cite),
    }));
  return {
    variant: variant.id,
    piece: piece.id,
    date: piece.date,
    link: version.link,
    attributes: variant.attributes,
    score: { mean: verdict?.score, ...verdict?.parts },
    claims,
    drawnOn: facts.filter(({ id }) => piece.stages.plan?.evidence.includes(id)).map(cite),
    pictures: version.pictures.map(({ path, kind, alt, prompt }) => ({
      path: `${piece.id}/${path}`,
      kind,
      alt,
      request: [prompt, style].filter(Boolean).join("\n"),
    })),
  };
}
