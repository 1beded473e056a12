import { readFileSync } from "node:fs";
import { parse, stringify } from "yaml";
import { openTestApp, type TestApp, type TestAppOptions } from "./app.js";
import { startSite } from "./web.js";

export const MONDAY = Date.parse("2027-03-01T09:00+08:00");
export const TRADES: Record<string, Record<string, { title: Record<string, string> }>> = parse(
  readFileSync(new URL("trades.yaml", import.meta.url), "utf8"),
);

/** An agent with the flows of one trade, on the first of March 2027. */
export async function openTrade(trade: string, options: TestAppOptions = {}): Promise<TestApp> {
  const { url } = await startSite(() => ({ state: "under way" }));
  const find = { purpose: "Finds an order.", url: `${url}/orders/{order}` };
  const files = {
    "rapport.yaml": stringify({ timeZone: "Asia/Shanghai", tools: { http: { find_order: find } } }),
    "agents/default.yaml": stringify({ name: "Mei", memory: { learn: [] }, flows: TRADES[trade] }),
  };
  return openTestApp({ ...options, files, runtime: { now: () => MONDAY } });
}

/** Says each text in turn, and gives the last turn with the open flow and its values. */
export async function talk(app: TestApp, customer: string, texts: string[]) {
  for (const text of texts.slice(0, -1)) await app.say(text, { customer });
  const turn = await app.say(texts.at(-1) ?? "", { customer });
  const { history } = app.conversations;
  const run = (await history.flows(await history.get(turn.conversation))).at(-1);
  const values = Object.entries(run?.slots ?? {}).map(([name, { value }]) => [name, value]);
  return { ...turn, flow: run?.flow ?? null, ...Object.fromEntries(values) };
}

type Expected = Record<string, string | number | boolean | null>;

const EXCHANGES: Record<string, Record<string, Expected>> = parse(
  readFileSync(new URL("trade-exchanges.yaml", import.meta.url), "utf8"),
);

/** Plays a trade's exchanges, and gives a line for each that ends wrongly. */
export async function faultsOf(
  trade: string,
  options: TestAppOptions,
  isPlayed = (_texts: string[], _expected: Expected) => true,
): Promise<string[]> {
  const app = await openTrade(trade, options);
  await app.models.ready();
  const faults: string[] = [];
  for (const [index, [said, expected]] of Object.entries(EXCHANGES[trade] ?? {}).entries()) {
    const texts = said.split(" > ");
    if (!isPlayed(texts, expected)) continue;
    const turn = await talk(app, `u${index}`, texts);
    const holds = ([key, value]: [string, Expected[string]]): boolean => {
      if (key === "says" || key === "omits") return turn.reply.includes(value) === (key === "says");
      if (key !== "begins") return (turn[key] ?? null) === value;
      const titles = Object.values(TRADES[trade]?.[String(value)]?.title ?? {});
      return titles.some((title) => turn.reply.includes(title));
    };
    if (!Object.entries(expected).every(holds)) faults.push(`${said}: ${turn.reply}`);
  }
  return faults;
}
