import { findEntities, findSecrets, isStopTerm, type Language, terms } from "../../text/index.js";
import { givesOrders } from "../analyse/orders.js";
import { isPlainly } from "../analyse/sides.js";
import { COMMON_TOPICS } from "../analyse/topics.js";
import type { Quote, Review, Segment } from "../types.js";

const LENGTH = { least: 6, most: 200 };
const GLAD_STARS = 3.5;
const CONTACT = new Set(["phone", "email", "url", "code"]);
const LINK =
  /^(?:(?:and|but|however|yet|though|although)\b|但是?|不过|可是|而且|就是|只是)[\s,，]*|[\s,，;；]+$/gi;
/** A capital inside a sentence, a name that opens one, a title, or a Chinese way to address someone. */
const NAMES_SOMEONE =
  /(?<=[\p{L},] )(?!I\b|Wi-?Fi|TV\b)\p{Lu}\p{Ll}|^\p{Lu}\p{Ll}+ (?:at|from|in|on) (?:the )?(?:front|reception|desk|bar)|\b(?:Mrs?|Ms|Dr)\b|先生|女士|小姐|师傅|阿姨|经理|我叫|名叫|[小老][王李张刘陈杨黄赵周吴徐孙胡朱林何郭罗郑梁]|[王李张刘陈杨赵吴徐孙朱郭郑][哥姐总]/u;
const OPENING_SUBJECT = /^(\p{Lu}\p{Ll}+)(?:['’]s)? (?:was|is|and|made|helped|went|took|gave)\b/u;
const NOT_NAMES = /^(?:it|this|that|there|everything|everyone|staff|service|he|she|we|they)$/i;

export function quoteOf({ text }: Segment): string {
  return text.replace(LINK, "");
}

export function mayNameSomeone(text: string): boolean {
  return NAMES_SOMEONE.test(text);
}

/** It errs on the side of leaving a quote out. `about` names the subject, which may open the quote. */
export function isQuotable(segment: Segment, author: string | null, about = ""): boolean {
  const text = quoteOf(segment);
  if (text.length < LENGTH.least || text.length > LENGTH.most) return false;
  if (mayNameSomeone(text) || givesOrders(text) || findSecrets(text).length > 0) return false;
  const subject = OPENING_SUBJECT.exec(text)?.[1];
  const things = terms(`${segment.topic} ${about}`);
  if (subject && !NOT_NAMES.test(subject) && !things.includes(terms(subject)[0] ?? ""))
    return false;
  const own = new Set(terms(author ?? ""));
  if (terms(text).some((term) => own.has(term) && !isStopTerm(term))) return false;
  return !findEntities(text, { now: 0, timeZone: "UTC" }).some(({ type }) => CONTACT.has(type));
}

/** Keeps the best few of many, each once. */
export class Best<Item extends { text: string }> {
  readonly #kept: { item: Item; worth: number }[] = [];
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  /** `make` is called only for an item that would be kept. */
  offer(worth: number, make: () => Item | undefined): void {
    if (worth <= (this.#kept[this.#size - 1]?.worth ?? -Infinity)) return;
    const item = make();
    if (!item || this.#kept.some((kept) => kept.item.text === item.text)) return;
    this.#kept.push({ item, worth });
    this.#kept.sort((a, b) => b.worth - a.worth).splice(this.#size);
  }

  get ranked(): readonly { item: Item; worth: number }[] {
    return this.#kept;
  }

  get items(): Item[] {
    return this.#kept.map(({ item }) => item);
  }
}

export interface QuoteQuery {
  /** Words that a quote, or the name of its topic, should share. */
  about?: string | undefined;
  /** For advertising: only praise, from reviews that are glad on the whole. */
  praise?: boolean | undefined;
  language?: Language | undefined;
  top?: number | undefined;
}

function candidatesIn(review: Review, { praise, language }: QuoteQuery): Segment[] {
  const { analysis, concern, customer } = review;
  // Tasks and campaigns store quotes unsealed, where a known customer's would outlive their erasure.
  if (customer !== null) return [];
  if (!analysis || concern || analysis.harm || (language && analysis.language !== language))
    return [];
  if (!praise) return analysis.segments;
  const isGlad = (analysis.given ?? analysis.stars ?? 0) >= GLAD_STARS;
  if (!isGlad || analysis.mismatch) return [];
  return analysis.segments.filter((segment) => isPlainly("praise", segment, analysis));
}

export async function findQuotes(
  reviews: AsyncIterable<Review>,
  query: QuoteQuery,
): Promise<Quote[]> {
  const { about = "", top = 10 } = query;
  const wanted = new Set(terms(about).filter((term) => !isStopTerm(term)));
  const sharedWith = ({ text, topic }: Segment): number => {
    if (wanted.size === 0) return 1;
    const inChinese = COMMON_TOPICS[topic]?.says?.zh ?? "";
    return new Set(terms(`${text} ${topic} ${inChinese}`).filter((term) => wanted.has(term))).size;
  };
  const byTopic = new Map<string, Best<Quote>>();
  for await (const review of reviews) {
    const language = review.analysis?.language ?? "en";
    for (const segment of candidatesIn(review, query)) {
      const { topic, sentiment } = segment;
      const shared = sharedWith(segment);
      if (shared === 0) continue;
      const quote = { text: quoteOf(segment), topic, sentiment, language };
      const best = byTopic.get(topic) ?? new Best<Quote>(top);
      byTopic.set(topic, best);
      best.offer(shared + Math.abs(sentiment - 0.5), () =>
        isQuotable(segment, review.author, about) ? quote : undefined,
      );
    }
  }
  // Each topic's best comes before any topic's second.
  return [...byTopic.values()]
    .flatMap((best) => best.ranked.map((entry, place) => ({ ...entry, place })))
    .sort((a, b) => a.place - b.place || b.worth - a.worth)
    .slice(0, top)
    .map(({ item }) => item);
}
