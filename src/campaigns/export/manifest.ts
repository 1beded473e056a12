import { mayLeave } from "../assignment.js";
import { ruleNamesOf } from "../channels/channel.js";
import { SHARED, standing } from "../copy.js";
import type { Claim, Fact } from "../types.js";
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
  claims: {
    field: string;
    claim: string;
    sentence: string;
    evidence: Citation[];
    working: string[];
    /** The person on whose word it stands, where the evidence does not support it. */
    acceptedBy: string | null;
  }[];
  /** What the writer planned to build on. */
  drawnOn: Citation[];
  pictures: { path: string; kind: string; alt: string; request: string }[];
}

export function manifestEntry(version: Version, style: string | undefined): ManifestEntry {
  const { piece, variant, facts, rules, channel } = version;
  const cite = ({ kind, source, text }: Fact): Citation => ({
    kind,
    source,
    quote: mayLeave(rules, text, ruleNamesOf(channel), [text]) ? text : null,
  });
  const verdict = standing(piece)?.verdict;
  const evidenceFor = ({ quotes, doubt }: Claim): Citation[] =>
    (doubt ? [] : quotes).flatMap(({ fact, text }) =>
      facts.filter(({ id }) => id === fact).map((each) => cite({ ...each, text })),
    );
  const claims = (verdict?.claims ?? [])
    .filter(({ slot }) => slot.part === variant.part || slot.part === SHARED)
    .map((claim) => ({
      field: claim.slot.field,
      claim: claim.text,
      sentence: claim.sentence,
      evidence: evidenceFor(claim),
      working: claim.doubt ? [] : claim.working,
      acceptedBy: claim.accepted?.by ?? null,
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
