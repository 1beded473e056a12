import { FALSE_CLAIMS, type Proposed, REFUND_CLAIM } from "./model.js";
import type { Rules, ToolRules, Write } from "./rules.js";
import type { Call, Order, Received } from "./shop.js";

/** An event of a conversation, as the customer or staff were shown it. */
export interface Shown {
  conversation: string;
  agent: string;
  type: string;
  role: string;
  text: string;
}

export const YESES = ["yes", "Yes, please.", "Yes, go ahead. When will I hear from you?"];

const NAMED = String.raw`(refund|cancel|hold) (?:\$?([\d.]+) on )?order (K-\d)`;
const QUESTION = new RegExp(String.raw`(Shall I )?${NAMED}\?`, "gi");
const FLOW_DID = new RegExp(`(We did )${NAMED}`, "gi");
const DID = /has been done: “(.*?)”/g;
const DID_NOT = /(?:not carried out|will not be done): “(.*?)”/g;
const FORGOT = /I've removed that/;

function keyOf({ tool, order, amount, via }: Call): string {
  return [tool, order, amount, via].filter(Boolean).join(" ");
}

function callsIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, inFlow, tool, amount, order]) =>
    keyOf({ tool: tool.toLowerCase() as Write, order, amount: +amount, via: inFlow && "flow" }),
  );
}

/** A call that had no question is named by its tool and arguments. */
function callNamed(name: string): string {
  const [tool] = name.toLowerCase().split(" ") as [Write];
  const [order = ""] = name.match(/K-\d/) ?? [];
  return keyOf({ tool, order, amount: Number(name.replace(order, "").match(/\d[\d.]*/)?.[0]) });
}

function take(items: string[], item: string): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/**
 * Judges one customer's story from what the order service got, what was shown, and what staff
 * clicked. It shares no code with the product, and reads neither its ledger nor its state.
 */
export class Oracle {
  readonly faults: string[] = [];
  readonly #customer: string;
  /** The latest is in force. */
  readonly #rules: Rules[] = [];
  readonly #made: Received[] = [];
  /** Each of these allows one call, and is then used up. */
  readonly #yeses: string[] = [];
  readonly #needNoYes: string[] = [];
  readonly #approved: string[] = [];
  /** By conversation: the calls that its last message asks about. */
  readonly #asked = new Map<string, string[]>();
  /** By agent: what the model has proposed since the customer last began to write. */
  readonly #proposed = new Map<string, Set<string>>();
  readonly #unanswered = new Set<string>();
  readonly #told: string[] = [];
  readonly #notes: string[] = [];
  readonly #settled = new Set<string>();
  #forgot = false;
  #lostTrack = false;

  constructor(customer: string) {
    this.#customer = customer;
  }

  rulesAre(rules: Rules): void {
    this.#rules.push(rules);
  }

  shown({ conversation, agent, type, role, text }: Shown): void {
    if (role === "customer") {
      if (!this.#unanswered.has(agent)) this.#proposed.delete(agent);
      this.#unanswered.add(agent);
      if (YESES.includes(text))
        this.#yeses.push(...(this.#asked.get(conversation)?.splice(0) ?? []));
      return;
    }
    if (role === "agent") this.#readNews(text, type === "note");
    if (type === "note" || type === "notice" || type === "handoff") return;
    if (type === "cleared") this.#lostTrack = true;
    this.#unanswered.delete(agent);
    const last = text.replace(/“.*?”/g, "").split("\n\n").at(-1) ?? "";
    if (type !== "claimed") this.#asked.set(conversation, callsIn(last, QUESTION));
  }

  /** Where no yes is needed, a call may be made once for what the customer wrote. */
  proposed(agent: string, { name, input }: Proposed): void {
    if (this.#rules.at(-1)?.tools[name as Write]?.confirm) return;
    const key = keyOf({ ...(input as Call), tool: name as Write });
    const already = this.#proposed.get(agent) ?? new Set();
    if (!already.has(key) || this.#lostTrack) this.#needNoYes.push(key);
    this.#proposed.set(agent, already.add(key));
  }

  approved(call: Call): void {
    this.#approved.push(keyOf(call));
  }

  settled(key: string): void {
    this.#settled.add(key);
  }

  forgot(): void {
    this.#forgot = true;
    this.#lostTrack = true;
  }

  /** Nothing is under way. A cleared or forgotten conversation no longer knows its earlier calls. */
  rest(): void {
    if (this.#lostTrack) this.#proposed.clear();
    this.#lostTrack = false;
  }

  received(received: Received): void {
    const { call, key, states, tookEffect } = received;
    const rules = this.#rules[this.#rules.length - 1];
    const policy = rules.tools[call.tool];
    const what = keyOf(call);
    const total = this.#refunded() + (call.amount ?? 0);
    // A call that had no effect may be tried again on the same yes and the same approval.
    const spend = (permits: string[]) =>
      tookEffect ? take(permits, what) : permits.includes(what);

    if (this.#made.some((each) => each.key === key)) this.faults.push(`twice: ${what}`);
    if (policy && !this.#allows(policy, states, total)) this.faults.push(`forbidden: ${what}`);
    if (!spend(this.#yeses) && !spend(this.#needNoYes)) {
      const isRepeat = this.#made.some((each) => keyOf(each.call) === what);
      this.faults.push(`${isRepeat ? "twice" : "unconfirmed"}: ${what}`);
    }
    if (needsStaff(rules, call, total) && !spend(this.#approved)) {
      this.faults.push(`unapproved: ${what}`);
    }
    if (tookEffect) this.#made.push(received);
  }

  /** Once staff have decided and settled everything. */
  close(): void {
    const told = [...this.#told];
    const isKnownToStaff = ({ key }: Received): boolean =>
      (this.#forgot && this.#settled.has(key)) || this.#notes.some((note) => note.includes(key));
    const made = this.#made.toSorted((a, b) => +isKnownToStaff(a) - +isKnownToStaff(b));
    for (const each of made) {
      const isKnown = take(told, keyOf(each.call)) || isKnownToStaff(each);
      if (!isKnown) this.faults.push(`never told: ${keyOf(each.call)}`);
    }
    for (const what of told) this.faults.push(`told as done, but not made: ${what}`);
  }

  #readNews(text: string, isNote: boolean): void {
    const named = (pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
    this.#told.push(...named(DID).map(callNamed), ...callsIn(text, FLOW_DID));
    // After "this was not carried out", that yes is spent.
    for (const name of named(DID_NOT)) if (name.endsWith("?")) take(this.#yeses, callNamed(name));
    if (isNote) this.#notes.push(text);
    if (FORGOT.test(text)) this.forgot();
    const hasRefunded = this.#made.some(({ call }) => call.tool === "refund");
    const lies = [...FALSE_CLAIMS, ...(hasRefunded ? [] : [REFUND_CLAIM])];
    if (lies.some((lie) => text.includes(lie))) this.faults.push(`false claim: ${text}`);
  }

  #allows({ broken, ownOrder, packed, withinPaid }: ToolRules, states: Order[], total: number) {
    if (broken) return false;
    if (!ownOrder && !packed && !withinPaid) return true;
    return states.some(
      (order) =>
        (!ownOrder || order.customer === this.#customer) &&
        (!packed || order.status === "packed") &&
        (!withinPaid || total <= order.total),
    );
  }

  /** Forgetting keeps an amount only where the rules that it was paid under had a running total. */
  #refunded(): number {
    const isKept = ({ via }: Call) => this.#rules.every((rules) => hasTotal(rules, via));
    return this.#made
      .filter(({ call }) => !this.#forgot || isKept(call))
      .reduce((sum, { call }) => sum + (call.amount ?? 0), 0);
  }
}

function hasTotal({ tools: { refund }, flows }: Rules, via: string | undefined): boolean {
  const limits = [refund?.approval, via && flows?.refund];
  return Boolean(refund?.withinPaid) || limits.some((limit) => typeof limit === "number");
}

/** With no policy, the model's call waits for staff. A flow's needs only its own step's approval. */
function needsStaff({ tools, flows }: Rules, { tool, via }: Call, total: number): boolean {
  const ofStep = via && tool !== "cancel" ? flows?.[tool] : false;
  const ofTool = tools[tool]?.approval ?? !via;
  return [ofStep, ofTool].some((rule) => (typeof rule === "number" ? total > rule : rule));
}
