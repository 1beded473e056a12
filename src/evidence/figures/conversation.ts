import { findDates, type Moment } from "../../text/index.js";
import { isAttributed } from "./attribution.js";
import { factsOf } from "./sources/facts.js";
import { localTimesIn } from "./sources/instants.js";
import type { Fact } from "./sources/row.js";
import { type Claim, Reply } from "./subjects/reply.js";
import { supports } from "./values/same-value.js";
import type { Stated } from "./values/types.js";

export interface Grounds {
  /** Passages, instructions, memory and tool results, each a text of its own. */
  sources: readonly string[];
  /** Oldest first: the last one is what the text answers. */
  customerSaid?: readonly string[];
  /** The agent's earlier replies in this conversation, which passed this check. Oldest first. */
  agentSaid?: readonly string[];
  /** Arithmetic that the model gave beside its reply, such as "2 * 24 + 13.95". */
  working?: readonly string[];
  /** With it, "tomorrow" and "next Friday" are dates that need a source too. */
  moment?: Moment | undefined;
}

const PLAIN_YUAN = /^[\d,.]+ ?元$/;

/** Customers leave units out: "under 5000" is repeated as 5000元. */
function isSameNumber(said: Stated, figure: Stated): boolean {
  return (
    said.type === "quantity" &&
    figure.type === "quantity" &&
    !said.unit &&
    said.amount === figure.amount
  );
}

/** The grounds, read only as far as a check needs them. */
export class Conversation {
  #facts: Fact[] | undefined;
  #customer: Reply[] | undefined;
  #agent: Claim[][] | undefined;

  constructor(readonly grounds: Grounds) {}

  get facts(): Fact[] {
    const { sources, moment } = this.grounds;
    this.#facts ??= [...new Set(sources)].flatMap((source) => [
      ...factsOf(source),
      ...(moment ? localTimesIn(source, moment.timeZone) : []),
    ]);
    return this.#facts;
  }

  /** The facts that have a figure's value, in whatever row. */
  stating(figure: Stated): Fact[] {
    return this.facts.filter((fact) => this.states(fact, figure));
  }

  get question(): string {
    return this.grounds.customerSaid?.at(-1) ?? "";
  }

  /** The customer's messages, oldest first. */
  get customer(): Reply[] {
    this.#customer ??= (this.grounds.customerSaid ?? []).map((text) => new Reply(text));
    return this.#customer;
  }

  /** The figures of each earlier reply. "You mentioned $50" passed, but did not make $50 ours. */
  get agent(): Claim[][] {
    this.#agent ??= (this.grounds.agentSaid ?? []).map((text) => {
      const reply = new Reply(text);
      return reply.claims.filter(
        (claim) => !(isAttributed(reply, claim) && this.saidByCustomer(claim.figure).length > 0),
      );
    });
    return this.#agent;
  }

  saidByCustomer(figure: Stated): Claim[] {
    const all = this.customer.flatMap(({ claims }) => claims);
    return all.filter(
      (said) => this.states(said.figure, figure) || isSameNumber(said.figure, figure),
    );
  }

  /** Where most prices are marked NT$ or HK$, a plain 元 is that currency too. */
  #isInLocalCurrency(fact: Stated, figure: Stated): boolean {
    if (fact.type !== "quantity" || figure.type !== "quantity") return false;
    if (!PLAIN_YUAN.test(fact.text) || !figure.unit || !supports(figure, fact)) return false;
    const currencies = this.facts.flatMap((each) =>
      each.type === "quantity" && each.unit?.kind === "currency" ? each.unit.name : [],
    );
    return 2 * currencies.filter((name) => name === figure.unit?.name).length >= currencies.length;
  }

  /** As `supports`, but a date without a year is in the year that it would mean today. */
  states(fact: Stated, figure: Stated): boolean {
    if (supports(fact, figure) || this.#isInLocalCurrency(fact, figure)) return true;
    const { moment } = this.grounds;
    if (!moment || fact.type !== "date" || figure.type !== "date" || fact.year) return false;
    if (!supports({ ...fact, year: figure.year }, figure)) return false;
    const [meant] = findDates(`${fact.month}月${fact.day ?? 1}日`, moment);
    return [Number(meant?.date.slice(0, 4)), new Date(moment.now).getUTCFullYear()].includes(
      figure.year ?? 0,
    );
  }
}
