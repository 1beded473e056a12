import { figuresBeyond } from "../../evidence/index.js";
import { fold } from "../../text/index.js";
import { type Fact, factsAbout, mayBeSameProduct, productsIn } from "./facts.js";

export type Change =
  | { type: "new"; product: string; now: Fact[] }
  | { type: "changed"; product: string; topic: string; was: Fact[]; now: Fact[] };

/** Products that the earlier report lacked, and prices and specifications whose figures differ. */
export function changesBetween(earlier: Fact[], facts: Fact[]): Change[] {
  const products = productsIn(facts);
  return products.flatMap((product): Change[] => {
    const own = facts.filter(({ brand }) => fold(brand) === fold(product));
    const old = factsAbout(product, earlier, []);
    if (old.length === 0) {
      const isRepeated = products.find((name) => mayBeSameProduct(name, product)) !== product;
      return own[0]?.isOurs || isRepeated ? [] : [{ type: "new", product, now: own.slice(0, 1) }];
    }
    const before = factsAbout(product, old, products);
    const stated = own.filter(({ kind }) => kind === "price" || kind === "feature");
    return [...new Set(stated.map(aspectOf))].flatMap((aspect) => {
      const was = before.filter((fact) => aspectOf(fact) === aspect);
      const now = stated.filter((fact) => aspectOf(fact) === aspect);
      // A figure that only one reading noted, such as a second size's price, is no change.
      if (!lacksFigureOf(was, now) || !lacksFigureOf(now, was)) return [];
      return { type: "changed", product, topic: now[0]?.topic ?? "", was, now };
    });
  });
}

function aspectOf({ kind, topic }: Fact): string {
  return kind === "price" ? kind : `${kind} ${fold(topic)}`;
}

function lacksFigureOf(these: Fact[], those: Fact[]): boolean {
  const values = (facts: Fact[]) => facts.map(({ value }) => value);
  return figuresBeyond(values(these), values(those).join("\n")).length > 0;
}
