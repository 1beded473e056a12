import {
  detectLanguage,
  type Html,
  type HtmlPart,
  html,
  type Language,
} from "../../../text/index.js";
import { FEWEST_REVIEWS } from "../../themes/grouping.js";
import type { HarmReport, Insights, Side, TopicInsight } from "../../types.js";
import { dayIn, monthIn, WORDS, type Words } from "./words.js";

const SHOWN = { harm: 12, quotes: 2, themes: 12, months: 12, products: 20 };
/** A product is named beside a theme when it has this share of it, and more than of all the reviews. */
const MOSTLY = 0.7;

export interface About {
  language: Language;
  /** The one product that the report is of. */
  scope: string | undefined;
}

function bar(value: number, most: number, kind = ""): Html {
  return html`<span class="bar ${kind}" style="width:${Math.round((100 * value) / most)}%"></span>`;
}

/** The page down to its appendix: harm first, then what to do, then the detail. */
export class Summary {
  readonly #t: Words;

  constructor(
    private readonly insights: Insights,
    private readonly about: About,
  ) {
    this.#t = WORDS[about.language];
  }

  render(): Html {
    return html`${this.#heading()}${this.#harm()}
<h2>${this.#t.toDo}</h2><div class="pair">${this.#advice("fix")}${this.#advice("advertise")}</div>
${this.#themes()}${this.#products()}${this.#months()}<p class="note">${this.#t.method}</p>`;
  }

  #heading(): Html {
    const { reviews, period, average, given } = this.insights;
    const t = this.#t;
    const days = period && [...new Set([period.from, period.to])].map((day) => dayIn(t, day));
    const facts = [this.about.scope, t.reviews(reviews), days?.join(" – ")].filter(Boolean);
    const figure =
      average !== null &&
      html`<p class="average"><b>${average.toFixed(1)}</b> ${t.outOfFive}<small>${given === null ? t.estimated : t.given}</small></p>`;
    return html`<header><div><h1>${t.title}</h1><p>${facts.join(" · ")}</p></div>${figure}</header>`;
  }

  #harm(): HtmlPart {
    const { reviews, open, reports } = this.insights.harm;
    const t = this.#t;
    if (reviews === 0) return undefined;
    const item = ({ quote, scope, date, isOpen }: HarmReport): Html => {
      const facts = [scope, date && dayIn(t, date), !isOpen && t.handled].filter(Boolean);
      return html`<li>${this.#quote(quote)}<small>${facts.join(" · ")}</small></li>`;
    };
    return html`<section class="harm"><h2>${t.harmTitle(reviews)}</h2><p>${t.harmOpen(open)}</p>
<ul>${reports.slice(0, SHOWN.harm).map(item)}</ul>${reviews > SHOWN.harm && html`<p>${t.more(reviews - SHOWN.harm)}</p>`}</section>`;
  }

  #quote(text: string): Html {
    return html`<q lang="${detectLanguage(text)}">${text}</q>`;
  }

  #name({ names, rising }: TopicInsight): Html {
    return html`${names[this.about.language]}${rising && html` <span class="rising">↑ ${this.#t.rising}</span>`}`;
  }

  #advice(wanted: "fix" | "advertise"): Html {
    const t = this.#t;
    const advised = this.insights.topics.filter(({ advice }) => advice === wanted);
    const nothing = wanted === "fix" ? t.nothingToFix : t.nothingToAdvertise;
    return html`<section class="card ${wanted}"><h3>${t[wanted]}</h3>
${advised.length > 0 ? html`<ol>${advised.map((topic) => this.#advised(topic))}</ol>` : html`<p>${nothing}</p>`}</section>`;
  }

  #advised(topic: TopicInsight): Html {
    const { reviews, rising, praise, complaints, scopes } = topic;
    const t = this.#t;
    const [main] = scopes;
    const ofAll = this.insights.scopes.find(({ scope }) => scope === main?.scope)?.reviews ?? 0;
    const isMostly =
      main && main.reviews >= MOSTLY * reviews && ofAll < MOSTLY * this.insights.reviews;
    const facts = [
      t.share(reviews, Math.max(1, Math.round((100 * reviews) / this.insights.reviews))),
      isMostly && t.mostly(main.scope, main.reviews),
      rising && t.risen(rising.recent, rising.before),
    ];
    const isForeign = (text: string) => Number(detectLanguage(text) !== this.about.language);
    const name = topic.names[this.about.language].toLowerCase();
    const repeatsName = (text: string) => Number(text.toLowerCase().slice(0, -1) === name);
    const quotes = [...praise, ...complaints]
      .sort((a, b) => isForeign(a) - isForeign(b) || repeatsName(a) - repeatsName(b))
      .map((text) => text.replace(/^\p{Ll}/u, "…$&"));
    return html`<li><b>${this.#name(topic)}</b><small>${facts.filter(Boolean).join(" · ")}</small>
${quotes.slice(0, SHOWN.quotes).map((text) => this.#quote(text))}</li>`;
  }

  #themes(): HtmlPart {
    const { topics } = this.insights;
    const t = this.#t;
    if (topics.length === 0) return undefined;
    const months = this.insights.trend.slice(-SHOWN.months).map(({ month }) => month);
    const most = Math.max(...topics.map(({ reviews }) => reviews));
    const peak = Math.max(...topics.flatMap(({ trend }) => trend.map(({ reviews }) => reviews)));
    const column = ({ trend }: TopicInsight, month: string): Html => {
      const count = trend.find((one) => one.month === month)?.reviews ?? 0;
      return html`<i style="height:${Math.round((100 * count) / peak)}%" title="${monthIn(t, month)}: ${count}"></i>`;
    };
    const row = (topic: TopicInsight): Html =>
      html`<tr><td>${this.#name(topic)}</td><td class="figure">${topic.reviews}</td><td class="wide">${bar(topic.reviews, most)}</td>
<td><span class="columns">${months.length > 1 && months.map((month) => column(topic, month))}</span></td></tr>`;
    const table = (side: Side): HtmlPart => {
      const own = topics.filter((topic) => topic.side === side).slice(0, SHOWN.themes);
      return (
        own.length > 0 &&
        html`<div class="card ${side}"><table><tr><th>${t.sides[side]}</th><th colspan="2">${t.count}</th><th>${months.length > 1 && t.byMonth}</th></tr>${own.map(row)}</table></div>`
      );
    };
    return html`<h2>${t.themes}</h2><div class="pair">${table("fault")}${table("praise")}</div>`;
  }

  #mainTheme(scope: string, side: Side): string {
    const [main] = this.insights.topics
      .filter((topic) => topic.side === side)
      .map(({ names, scopes }) => ({
        name: names[this.about.language],
        reviews: scopes.find((one) => one.scope === scope)?.reviews ?? 0,
      }))
      .sort((a, b) => b.reviews - a.reviews);
    return main && main.reviews >= FEWEST_REVIEWS ? `${main.name} (${main.reviews})` : "–";
  }

  #products(): HtmlPart {
    const { scopes } = this.insights;
    const t = this.#t;
    if (scopes.length < 2) return undefined;
    const rows = scopes.slice(0, SHOWN.products).map(
      ({ scope, reviews, average, harm }) =>
        html`<tr><td>${scope}</td><td>${reviews}</td><td>${average?.toFixed(1) ?? "–"}</td><td>${harm || "–"}</td>
<td>${this.#mainTheme(scope, "fault")}</td><td>${this.#mainTheme(scope, "praise")}</td></tr>`,
    );
    const titles = [t.product, t.count, t.average, t.harm, t.topFault, t.topPraise];
    return html`<h2>${t.byProduct}</h2><div class="card"><table><tr>${titles.map((title) => html`<th>${title}</th>`)}</tr>${rows}</table></div>`;
  }

  #months(): HtmlPart {
    const months = this.insights.trend.slice(-SHOWN.months);
    const t = this.#t;
    if (months.length < 2) return undefined;
    const columns = months.map(
      ({ month, reviews, average }) =>
        html`<li><b>${average?.toFixed(1) ?? "–"}</b><i style="height:${average ?? 0}em"></i>${monthIn(t, month)}<small>${t.reviews(reviews)}</small></li>`,
    );
    return html`<h2>${t.byMonth}</h2><ul class="card months">${columns}</ul>`;
  }
}
