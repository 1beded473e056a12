import { randomLcg } from "d3-random";
import { type Observation, periodsOf } from "./allocate.js";
import { groupBy } from "./group-by.js";
import { Posterior, total } from "./posterior.js";
import {
  ATTRIBUTES,
  type Attribute,
  type AttributeOptions,
  type Attributes,
  type Belief,
  type Variant,
} from "./types.js";

/**
 * An attribute's effect is mostly shared by the channels. A variant has luck of its own, so one
 * good piece of writing cannot prove its attributes, however many people saw it.
 */
const SPREAD = { shared: 0.2, channel: 0.1, variant: 0.15 };
/** The fit is cubic in the variants, and those before these have long been discounted. */
const VARIANTS_REMEMBERED = 300;
const DRAW_PAIRS = 200;
const REDRAWS = 20;

/** What the results of all campaigns say about angles, tones and the like. */
export class AttributeModel {
  readonly #posterior: Posterior;
  readonly #channel: string;
  readonly #tried: Variant[];

  /** `options` may hold values that have never been tried. */
  constructor(
    history: { variants: Variant[]; observations: Observation[]; halfLifeDays: number },
    channel: string,
    options: AttributeOptions = {},
  ) {
    const byVariant = groupBy(history.observations, ({ variant }) => variant);
    const tried = history.variants
      .filter(({ id }) => byVariant.has(id))
      .slice(-VARIANTS_REMEMBERED);
    const features = new Map(tried.map((variant) => [variant.id, featuresOfVariant(variant)]));
    const periods = [
      ...groupBy(tried, ({ campaign, test }) => `${campaign} ${test}`).values(),
    ].flatMap((test) =>
      periodsOf(
        test.flatMap(({ id }) => byVariant.get(id) ?? []),
        (id) => features.get(id) ?? [],
      ),
    );
    this.#channel = channel;
    this.#tried = tried;
    const offered = ATTRIBUTES.flatMap((attribute) =>
      [...(options[attribute] ?? []), ...this.#triedValues(attribute)].flatMap((value) =>
        featuresOf(channel, attribute, value),
      ),
    );
    // The bare "variant" keeps the matrices from being empty before anything is known.
    const all = ["variant", ...offered, ...[...features.values()].flat()];
    const spreads = new Map(
      all.map((name) => [name, SPREAD[name.split(" ")[0] as keyof typeof SPREAD]]),
    );
    this.#posterior = new Posterior(periods, { spreads, halfLifeDays: history.halfLifeDays });
  }

  /** Thompson sampling again: a value is chosen as often as it is likely to be the best. */
  choose(options: AttributeOptions, count: number, random: () => number): Attributes[] {
    const chosen = new Map<string, Attributes>();
    const repeats: Attributes[] = [];
    // Two variants that are alike in everything would teach nothing.
    for (let tries = 0; chosen.size < count && tries < count * REDRAWS; tries++) {
      const attributes = this.#drawAttributes(options, random, 1 + repeats.length / REDRAWS);
      const key = JSON.stringify(attributes);
      if (chosen.has(key)) repeats.push(attributes);
      chosen.set(key, attributes);
    }
    return [...chosen.values(), ...repeats].slice(0, count);
  }

  /** For each value that has been tried beside another, the surest first. */
  beliefs(): Belief[] {
    const beliefs = ATTRIBUTES.flatMap((attribute) => {
      const values = this.#triedValues(attribute);
      return values.length > 1 ? values.map((value) => this.#belief(attribute, value, values)) : [];
    });
    return beliefs.sort((a, b) => Math.abs(b.chance - 0.5) - Math.abs(a.chance - 0.5));
  }

  #belief(attribute: Attribute, value: string, values: string[]): Belief {
    const weights = values.map((other) => (other === value ? 1 : -1 / (values.length - 1)));
    const groups = values.map((other) => featuresOf(this.#channel, attribute, other));
    const ahead = this.#posterior
      .draw(groups, DRAW_PAIRS, randomLcg(0.5))
      .filter((draw) => total(draw.map((effect, index) => effect * (weights[index] ?? 0))) > 0);
    const lift = this.#posterior.lift(
      groups.flatMap((group, index) =>
        group.map((name): [string, number] => [name, weights[index] ?? 0]),
      ),
    );
    return { attribute, value, lift, chance: ahead.length / (2 * DRAW_PAIRS) };
  }

  #drawAttributes(options: AttributeOptions, random: () => number, spread: number): Attributes {
    const entries = ATTRIBUTES.flatMap((attribute) => {
      const values = options[attribute] ?? [];
      if (values.length === 0) return [];
      const groups = values.map((value) => featuresOf(this.#channel, attribute, value));
      const [draw = []] = this.#posterior.draw(groups, 1, random, spread);
      return [[attribute, values[draw.indexOf(Math.max(...draw))]]];
    });
    return Object.fromEntries(entries);
  }

  #triedValues(attribute: Attribute): string[] {
    return [...new Set(this.#tried.flatMap(({ attributes }) => attributes[attribute] ?? []))];
  }
}

function featuresOf(channel: string, attribute: string, value: string): string[] {
  return [`shared ${attribute} ${value}`, `channel ${channel} ${attribute} ${value}`];
}

function featuresOfVariant({ id, channel, attributes }: Variant): string[] {
  const shared = Object.entries(attributes).flatMap(([name, value]) =>
    featuresOf(channel, name, value),
  );
  return [`variant ${id}`, ...shared];
}

export function describeBelief({ attribute, value, lift, chance }: Belief): string {
  const signed = (share: number): string => `${share < 0 ? "" : "+"}${Math.round(share * 100)}%`;
  const sure = lift.low > 0 || lift.high < 0 ? "" : ", not yet certain";
  const direction = chance >= 0.5 ? "better" : "worse";
  return `The ${attribute} "${value}" has done ${direction} than the others: ${signed(lift.value)} (${signed(lift.low)} to ${signed(lift.high)}${sure}).`;
}
