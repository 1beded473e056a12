import {
  checkGrounding,
  figuresBeyond,
  findQuote,
  type QuotePlace,
  type StoredPage,
} from "../../evidence/index.js";
import { fold, terms } from "../../text/index.js";
import { type Fact, holdsName, type Origin } from "./facts.js";
import { openHeadings } from "./page-parts.js";

interface Product {
  name: string;
  calledHere: string[];
  isOurs: boolean;
}

type Note = Pick<Fact, "kind" | "topic" | "value" | "quote"> & { product: string };

/** What a model says that a source says. */
export interface Notes {
  products: Product[];
  facts: Note[];
}

interface Source {
  page: StoredPage;
  origin?: Origin | undefined;
  /** The part of the page that was read. */
  text: string;
}

type Checked = { quote: string } | { fault: string };
/** The products that a text names. */
type NamesIn = (text: string) => string[];

interface Context {
  title: string;
  text: string;
  namesIn: NamesIn;
  isOurs: boolean;
}

/** A note becomes a fact only if the source holds its quote, for its product, with its figures. */
export function checkNotes(notes: Notes, source: Source): { facts: Fact[]; faults: string[] } {
  const { text: _, ...page } = source.page;
  const { origin } = source;
  const namesIn = nameFinder(notes);
  const facts: Fact[] = [];
  const faults: string[] = [];
  for (const note of notes.facts) {
    // No web page can say which product is ours.
    const isOurs =
      Boolean(origin) && notes.products.some((one) => one.isOurs && one.name === note.product);
    const context = { title: page.title, text: source.text, namesIn, isOurs };
    const checks = findQuote(source.text, note.quote).map((place) => checkAt(place, note, context));
    const checked = checks.find((check) => "quote" in check) ??
      checks[0] ?? { fault: "The source does not hold these exact words." };
    if ("fault" in checked) {
      faults.push(`${JSON.stringify(note)} ${checked.fault}`);
      continue;
    }
    const { product: brand, kind, topic, value } = note;
    facts.push({ kind, brand, topic, value, quote: checked.quote, page, origin, isOurs });
  }
  return { facts, faults };
}

/** Longer names are found first, so that "Alba Pro" does not also name the Alba. */
function nameFinder({ products, facts }: Notes): NamesIn {
  const isFormOf = (name: string, form: string) =>
    holdsName(name, form) || terms(form).some((term) => terms(name).includes(term));
  const forms = [
    ...facts.map(({ product }) => ({ name: product, form: product })),
    ...products.flatMap(({ name, calledHere }) =>
      [name, ...calledHere].filter((form) => isFormOf(name, form)).map((form) => ({ name, form })),
    ),
  ];
  const longestFirst = [...new Set(forms.map(({ form }) => fold(form)))].sort(
    (a, b) => b.length - a.length,
  );
  return (text) => {
    let rest = fold(text);
    return longestFirst.flatMap((wanted) => {
      if (!holdsName(rest, wanted)) return [];
      rest = rest.replaceAll(wanted, "\n");
      return forms.filter(({ form }) => fold(form) === wanted).map(({ name }) => name);
    });
  };
}

function checkAt(place: QuotePlace, note: Note, context: Context): Checked {
  const { title, text, namesIn, isOurs } = context;
  const { product, value } = note;
  const isRivals = (cell: string) => {
    const named = namesIn(cell.split(": ")[0] ?? "");
    return product !== "" && named.length > 0 && !named.includes(product);
  };
  // Where the products are a table's columns, only this product's cells count.
  const pieces = place.pieces.filter((cell, at) => !place.isRow || at === 0 || !isRivals(cell));
  const quote = pieces.join(place.isRow ? " | " : "\n");
  const owners = ownersOf({ ...place, pieces }, title, namesIn);
  // Our own terms, such as a warranty, cover our product without naming it.
  const isGeneral = isOurs && owners.length === 0;
  if (product && !owners.includes(product) && !isGeneral) {
    return {
      fault: `The source does not say this of ${product} there. Give the right product, list the name that the source uses, or quote enough to name it.`,
    };
  }
  // A topic such as "Price (150 cm)" only labels the fact, so any part of the source may give its figure.
  const missing = [
    ...figuresBeyond([text, product], note.topic),
    ...figuresBeyond([quote, product], value),
  ];
  if (missing.length > 0) {
    const figures = missing.map(({ text }) => text).join(", ");
    return { fault: `The quote does not state ${figures}${product && ` for ${product}`}.` };
  }
  const isShared = !place.isRow && product && new Set(namesIn(quote)).size > 1;
  const [misplaced] = isShared ? checkGrounding(`${product}: ${value}`, { sources: [quote] }) : [];
  return misplaced ? { fault: misplaced.instruction } : { quote };
}

/** Whom a quote is about: those that it names, else its paragraph, else what stands above it. */
function ownersOf({ pieces, before, above }: QuotePlace, title: string, namesIn: NamesIn) {
  const nearest = (texts: string[]) => namesIn(texts.findLast((text) => namesIn(text)[0]) ?? "");
  const near = nearest([...before, pieces.join("\n")]);
  if (near.length > 0) return near;
  const headings = openHeadings(above);
  const section = above.slice(above.lastIndexOf(headings.at(-1) ?? "") + 1);
  return [...nearest(section), ...nearest([title, ...headings])];
}
