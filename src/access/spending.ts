import { LRUCache } from "lru-cache";
import { DAY_MS } from "../durations.js";
import type { ChatModel, ModelCall, Models, Usage } from "../models/types.js";
import type { Runtime } from "../runtime.js";
import type { Customer } from "../store/types.js";
import type { Counter, Counters } from "./counters.js";
import { LimitError } from "./errors.js";
import type { Allowance, LimitsSettings } from "./settings.js";

const UNITS = ["tokens", "cost"] as const;

export interface Spending {
  /** What this customer's turns spend from now on also counts against the address. */
  seenAt(customer: Customer, address: string): void;
  /** The same models, whose chat calls throw a `LimitError` once a day's allowance is spent. */
  limited(models: Models): Models;
}

interface SpendingDeps {
  runtime: Runtime;
  counters: Counters;
  limits: () => LimitsSettings;
}

interface Account {
  /** Its key under `limits.spendingPerDay`. */
  scope: string;
  unit: keyof Allowance;
  most: number;
  counter: Counter;
}

export function createSpending({ runtime, counters, limits }: SpendingDeps): Spending {
  const addresses = new LRUCache<string, string>({ max: 100_000 });

  function accountsOf(customerId: string | undefined): Promise<Account[]> {
    const payers = { customer: customerId, address: addresses.get(customerId ?? ""), total: "all" };
    const accounts = (["customer", "address", "total"] as const).flatMap((scope) =>
      UNITS.flatMap((unit) => {
        const most = limits().spendingPerDay[scope][unit];
        return payers[scope] && most ? { scope, unit, most } : [];
      }),
    );
    return Promise.all(
      accounts.map(async (account) => {
        const subject = `${account.unit} of ${account.scope} ${payers[account.scope]}`;
        return { ...account, counter: await counters.open(subject, DAY_MS) };
      }),
    );
  }

  async function charged<Result extends { usage: Usage }>(
    { customerId }: ModelCall,
    call: () => Promise<Result>,
  ): Promise<Result> {
    const accounts = await accountsOf(customerId);
    const spent = accounts.find(({ counter, most }) => counter.amount >= most);
    if (spent) {
      const problem = `limits.spendingPerDay.${spent.scope}.${spent.unit} is spent for today.`;
      throw new LimitError("spending_limit", problem, spent.counter.endsAt - runtime.now());
    }
    const result = await call();
    const { inputTokens, outputTokens, cost } = result.usage;
    const used = { tokens: inputTokens + outputTokens, cost };
    for (const { counter, unit } of accounts) counters.add(counter, used[unit]);
    return result;
  }

  function limitedChat(model: ChatModel): ChatModel {
    return {
      name: model.name,
      nativeTools: model.nativeTools,
      vision: model.vision,
      generate: (request) => charged(request, () => model.generate(request)),
      object: (request) => charged(request, () => model.object(request)),
    };
  }

  return {
    seenAt: (customer, address) => void addresses.set(customer.id, address),
    limited: (models) => ({
      chat(role) {
        const model = models.chat(role);
        return model && limitedChat(model);
      },
      requireChat: (role, job) => limitedChat(models.requireChat(role, job)),
      embedder: () => models.embedder(),
      builtInEmbedder: () => models.builtInEmbedder(),
      reranker: () => models.reranker(),
      image: () => models.image(),
      speech: () => models.speech(),
      transcription() {
        const model = models.transcription();
        return (
          model && {
            name: model.name,
            transcribe: (request) => charged(request, () => model.transcribe(request)),
          }
        );
      },
      ready: () => models.ready(),
    }),
  };
}
