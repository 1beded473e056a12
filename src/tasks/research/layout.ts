import { fold } from "../../text/index.js";
import { listed, paragraphs } from "../engine/brief.js";
import { plain, table } from "../reports/markup.js";
import type { Citation } from "../reports/write-report.js";
import { type Fact, pricesIn } from "./facts.js";
import type { Words } from "./wording.js";

export interface Advice {
  text: string;
  facts: Fact[];
}

export interface Findings {
  facts: Fact[];
  advice: Advice[];
  earlier?: { day: string; facts: Fact[] } | undefined;
  /** Sentences on how the report was made. */
  method: string[];
}

type Cite = (fact: Fact) => string;

/** Code lays the report out from checked facts, so no sentence of a model's can pass for one. */
export function layOut(findings: Findings, words: Words): { body: string; citations: Citation[] } {
  const { facts, advice, earlier, method } = findings;
  const citations: Citation[] = [];
  const cite: Cite = (fact) => {
    const known = citations.findIndex(
      ({ page, quote }) => page.id === fact.page.id && quote === fact.quote,
    );
    return `[${known >= 0 ? known + 1 : citations.push(fact)}]`;
  };
  const section = (heading: string, text: string) => `## ${heading}\n\n${text || words.nothing}`;
  const opinions = () =>
    ofKind(facts, "opinion").map(
      (fact) => `**${plain(fact.brand)}**: “${plain(fact.quote)}” ${cite(fact)}`,
    );
  const advised = () =>
    advice.map(({ text, facts }) => `${plain(text)} ${[...new Set(facts.map(cite))].join(" ")}`);

  const body = paragraphs(
    section(words.prices, priceTable(facts, words, cite)),
    section(words.features, featureTable(ofKind(facts, "feature"), words, cite)),
    section(words.opinions, listed(opinions())),
    earlier && section(words.changes(earlier.day), changes(earlier.facts, facts, words, cite)),
    section(words.advice, listed(advised(), `*${words.adviceNote}*\n`)),
    section(words.method, method.map(plain).join(" ")),
  );
  return { body, citations };
}

function ofKind(facts: Fact[], kind: Fact["kind"]): Fact[] {
  return facts.filter((fact) => fact.kind === kind);
}

function groups(facts: Fact[], keyOf: (fact: Fact) => string): [Fact, ...Fact[]][] {
  const byKey = new Map<string, [Fact, ...Fact[]]>();
  for (const fact of facts) {
    if (!byKey.get(keyOf(fact))?.push(fact)) byKey.set(keyOf(fact), [fact]);
  }
  return [...byKey.values()];
}

function byBrand(facts: Fact[]): [Fact, ...Fact[]][] {
  return groups(facts, ({ brand }) => fold(brand));
}

/** From the lowest to the highest price, for each currency apart. */
export function priceRange(facts: Fact[], cite: Cite = () => ""): string {
  const amount = ({ value }: Fact) => Number(pricesIn(value)[0]?.value);
  const prices = ofKind(facts, "price").sort((a, b) => amount(a) - amount(b));
  const ranges = groups(prices, ({ value }) => pricesIn(value)[0]?.unit ?? "").map((sorted) => {
    const [lowest, highest = lowest] = [sorted[0], sorted.at(-1)];
    const ends = amount(lowest) === amount(highest) ? [lowest] : [lowest, highest];
    return ends.map((fact) => `${plain(fact.value)} ${cite(fact)}`.trim()).join(" – ");
  });
  return ranges.join("; ");
}

function priceTable(facts: Fact[], words: Words, cite: Cite): string {
  const rows = byBrand(facts).map((ofBrand) => {
    const range = priceRange(ofBrand, cite);
    const name = plain(ofBrand[0].brand);
    return range ? [name, range] : [`${name} ${cite(ofBrand[0])}`, "–"];
  });
  const range = priceRange(facts, cite);
  return paragraphs(
    table([words.brand, words.price], rows),
    range && `**${words.range}**: ${range}`,
  );
}

function featureTable(features: Fact[], words: Words, cite: Cite): string {
  if (features.length === 0) return "";
  const brands = byBrand(features).map(([{ brand }]) => brand);
  const rows = groups(features, ({ topic }) => fold(topic)).map((ofTopic) => [
    plain(ofTopic[0].topic) || words.other,
    ...brands.map((brand) => {
      const cell = ofTopic.filter((fact) => fact.brand === brand);
      return cell.map((fact) => `${plain(fact.value)} ${cite(fact)}`).join("; ") || "–";
    }),
  ]);
  return table(["", ...brands.map(plain)], rows);
}

function changes(before: Fact[], now: Fact[], words: Words, cite: Cite): string {
  const lines = byBrand(now).flatMap((ofBrand) => {
    const name = `**${plain(ofBrand[0].brand)}**`;
    const old = before.filter(({ brand }) => fold(brand) === fold(ofBrand[0].brand));
    if (old.length === 0) return [`${name} ${cite(ofBrand[0])}: ${words.newBrand}`];
    const [was, is] = [priceRange(old), priceRange(ofBrand)];
    if (!was || !is || was === is) return [];
    return [`${name}: ${priceRange(old, cite)} → ${priceRange(ofBrand, cite)}`];
  });
  return listed(lines) || words.unchanged;
}
