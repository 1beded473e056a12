import { MINUTE_MS } from "../durations.js";
import type { Runtime } from "../runtime.js";
import type { Counters } from "./counters.js";
import { LimitError } from "./errors.js";
import { normalEmail } from "./people.js";
import type { LimitsSettings } from "./settings.js";
import type { Caller } from "./types.js";

const SIGN_IN_WINDOW_MS = 10 * MINUTE_MS;
const SIGN_INS_BY_ADDRESS = 50;
const SIGN_INS_BY_ACCOUNT = 10;

interface Rule {
  subject: string;
  most: number;
  /** Completes "Too many …". */
  what: string;
}

/** Each method counts one use, or throws a `LimitError` and counts nothing. */
export interface Rates {
  request(caller: Caller | undefined, address: string): Promise<void>;
  /** `isDanger` is asked only past a limit, and a yes lets the message in. */
  message(caller: Caller, address: string, isDanger: () => Promise<boolean>): Promise<void>;
  signIn(address: string, email?: string): Promise<void>;
  /** Returns what to call when the stream has closed. */
  stream(caller: Caller | undefined, address: string): () => void;
}

interface RatesDeps {
  runtime: Runtime;
  counters: Counters;
  limits: () => LimitsSettings;
}

export function createRates({ runtime, counters, limits }: RatesDeps): Rates {
  const streams = new Map<string, number>();

  async function take(rules: Rule[], windowMs = MINUTE_MS): Promise<void> {
    const opened = await Promise.all(
      rules.map(async (rule) => ({
        ...rule,
        counter: await counters.open(rule.subject, windowMs),
      })),
    );
    const full = opened.find(({ counter, most }) => counter.amount >= most);
    if (full) {
      throw new LimitError(
        "rate_limited",
        `Too many ${full.what}.`,
        full.counter.endsAt - runtime.now(),
      );
    }
    for (const { counter } of opened) counters.add(counter, 1);
  }

  function countStreams(address: string, change: number): void {
    const open = (streams.get(address) ?? 0) + change;
    if (open > 0) streams.set(address, open);
    else streams.delete(address);
  }

  return {
    request(caller, address) {
      const most = limits().requestsPerMinute;
      return take([
        caller && caller.role !== "customer"
          ? {
              subject: `requests by ${caller.id}`,
              most: most.staff,
              what: "requests with this key",
            }
          : {
              subject: `requests from ${address}`,
              most: most.address,
              what: "requests from this address",
            },
      ]);
    },

    async message(caller, address, isDanger) {
      if (caller.role !== "customer") return;
      const most = limits().messagesPerMinute;
      await take([
        {
          subject: `messages by ${caller.customer}`,
          most: most.customer,
          what: "messages from you",
        },
        {
          subject: `messages from ${address}`,
          most: most.address,
          what: "messages from this address",
        },
        { subject: "messages", most: most.total, what: "messages are arriving" },
      ]).catch(async (error) => {
        if (!(await isDanger())) throw error;
      });
    },

    signIn(address, email) {
      const what = "attempts to sign in";
      const rules = [{ subject: `sign-ins from ${address}`, most: SIGN_INS_BY_ADDRESS, what }];
      if (email) {
        rules.push({
          subject: `sign-ins as ${normalEmail(email)}`,
          most: SIGN_INS_BY_ACCOUNT,
          what,
        });
      }
      return take(rules, SIGN_IN_WINDOW_MS);
    },

    stream(caller, address) {
      if (caller && caller.role !== "customer") return () => {};
      if ((streams.get(address) ?? 0) >= limits().streamsPerAddress) {
        throw new LimitError("too_many_streams", "This address has too many streams open.", 10_000);
      }
      countStreams(address, 1);
      return () => countStreams(address, -1);
    },
  };
}
