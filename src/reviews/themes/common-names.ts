import type { Language } from "../../text/index.js";
import { commonMatters } from "../analyse/matters.js";
import { centreOf } from "./cluster.js";
import type { Mention } from "./mentions.js";
import { mattersOf } from "./space.js";

/** A wrong name misleads. A matter must be `sure`, or else `likely` and `lead` times likelier than the next. */
const CHANCE = { sure: 0.22, likely: 0.12, lead: 1.8 };

/** The name of the common matter that a theme's mentions agree on, if there is one. */
export function commonNameOf(mentions: readonly Mention[]): Record<Language, string> | undefined {
  const read = mentions.filter(({ meaning }) => meaning);
  const reviews = [...new Set(read.map(({ review }) => review))];
  const chances = reviews.flatMap((id) => mattersOf(read.filter(({ review }) => review === id)));
  // A geometric mean, so that one sure mention cannot outvote the rest.
  const agreed = centreOf(chances.map((each) => each.map(Math.log))).map(Math.exp);
  const [best, next] = [...agreed]
    .map((chance, at) => ({ chance, matter: commonMatters()[at] }))
    .filter(({ matter }) => matter?.side === read[0]?.side)
    .sort((a, b) => b.chance - a.chance);
  if (!best || !next) return undefined;
  const leads = best.chance >= Math.max(CHANCE.likely, CHANCE.lead * next.chance);
  return leads || best.chance >= CHANCE.sure ? best.matter?.names : undefined;
}
