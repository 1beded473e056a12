import type { Fact } from "../../types.js";
import { holdsOneValue, isVital, traitsOf } from "../attributes.js";
import { SURE } from "../reading/labels.js";
import type { Told } from "../reading/read-told.js";
import { NONE, type Targets } from "./known.js";
import { isKin, isSameKind, sharesTopic } from "./likeness.js";
import { namedBy, namesExactly } from "./named.js";

/** The facts that "not any more" takes back, of those that it could be about. */
export function endedBy(told: Told, related: Fact[]): Targets {
  const named = namedBy(told, related);
  const isClear = (fact: Fact): boolean =>
    !isVital(fact) ||
    (isSameKind(fact.attribute, told.attribute) &&
      told.manner.ends >= SURE &&
      namesExactly(told, fact));
  if (named.length > 0) {
    return { replaced: named.filter(isClear), doubted: named.find((fact) => !isClear(fact)) };
  }
  const kin = related.filter(({ attribute }) => isKin(attribute, told.attribute));
  const onTopic = kin.filter(({ attribute }) => sharesTopic(attribute, told.attribute) !== false);
  const same = onTopic.filter(({ attribute }) => isSameKind(attribute, told.attribute));
  const latest = same.at(-1);
  if (latest && isVital(latest))
    return told.values.length > 0 ? NONE : { ...NONE, doubted: latest };
  // "I quit my job" names no value, and ends the employer too.
  const isWork = traitsOf(told.attribute)?.kin === "work";
  const single = (isWork ? onTopic : same).filter(({ attribute }) => holdsOneValue(attribute));
  if (told.values.length > 0)
    return { replaced: single.filter((fact) => !isRival(told, fact)).slice(-1) };
  return { replaced: single.length > 0 || same.length > 1 ? single : same };
}

/** "I don't live in Paris" does not end a home in Leeds. "I eat chicken now" does end a diet. */
function isRival({ attribute }: Told, fact: Fact): boolean {
  return ["home", "employer", "name"].includes(attribute) && fact.attribute === attribute;
}
