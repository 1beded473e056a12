import { dayOf, UNITS, type Unit } from "../../../text/index.js";
import type { Quantity } from "../values/types.js";
import type { Fact, Row } from "./row.js";

/** A value that a record does not write, but that its fields plainly give. */
export interface Implied {
  key: string;
  amount: number;
  units: Unit[];
}

type Field = Fact & Quantity;

const USED = /\b(?:used|booked|enrolled|registered|sold|taken|occupied|balance)\b|已[用报订售约]/;
const WHOLE =
  /\b(?:capacity|quota|limit|allowance|included|max\w*|seats|places)\b|容量|名额|上限|额度|^[总總]|总[数量]/;
const DAILY_RATE = /\b(?:nightly|daily|per (?:night|day)|(?:night|day) rate)\b|每[晚天日]|日租/;
const PERCENT = [UNITS.get("%") ?? []].flat();
const NIGHTS = [UNITS.get("night") ?? [], UNITS.get("day") ?? []].flat();
const TOTAL = /\btotal\b|总[价额费]|合计/;
const PAID = /\b(?:pre)?paid$|已付|预付/;

function currenciesOf({ implied }: Field): Unit[] {
  return implied.filter(({ kind }) => kind === "currency");
}

function measureOf({ implied: [unit] }: Field): string | undefined {
  return unit?.kind === "measure" ? unit.name : undefined;
}

/** In "used kwh" and "plan kwh" it is a unit, though none that we know. */
const lastWord = (label: string): string | undefined => label.split(" ").at(-1);

/** A capacity of 12 with 8 booked leaves 4. */
function remainder(fields: Field[]): Implied[] {
  return fields
    .filter(({ label }) => USED.test(label))
    .flatMap((used) => {
      const alike = fields.filter(
        (field) =>
          !USED.test(field.label) &&
          field.amount >= used.amount &&
          measureOf(field) === measureOf(used),
      );
      const whole =
        alike.find(({ label }) => measureOf(used) || lastWord(label) === lastWord(used.label)) ??
        alike.find(({ label }) => WHOLE.test(label));
      if (!whole?.amount) return [];
      const share = (100 * used.amount) / whole.amount;
      return [
        { key: "remaining", amount: whole.amount - used.amount, units: used.implied },
        { key: "share used", amount: share, units: PERCENT },
        { key: "share remaining", amount: 100 - share, units: PERCENT },
      ];
    });
}

/** A rate for each night, and the record's two dates, give the price of the stay. */
function priceOfStay(fields: Field[], { facts }: Row): Implied[] {
  const rate = fields.find(({ label }) => DAILY_RATE.test(label));
  const [from, to, third] = facts.flatMap((fact) =>
    fact.type === "date" && fact.year && fact.day ? dayOf(fact.year, fact.month, fact.day) : [],
  );
  if (!rate || !from || !to || third || to <= from) return [];
  const nights = { key: "nights", amount: to - from, units: NIGHTS };
  const units = currenciesOf(rate);
  if (units.length === 0 || fields.some(({ label }) => TOTAL.test(label))) return [nights];
  return [nights, { key: "total", amount: rate.amount * nights.amount, units }];
}

/** What is left to pay of a total. */
function balance(fields: Field[], stay: Implied[]): Implied[] {
  const paid = fields.find(({ label }) => PAID.test(label));
  const total =
    fields.find(({ label }) => TOTAL.test(label) && !PAID.test(label)) ??
    stay.find(({ key }) => key === "total");
  if (!paid || !total || total.amount <= paid.amount) return [];
  return [{ key: "balance", amount: total.amount - paid.amount, units: currenciesOf(paid) }];
}

export function impliedBy(row: Row): Implied[] {
  const fields = row.facts.filter((fact) => fact.type === "quantity").slice(0, 40);
  const stay = priceOfStay(fields, row);
  return [...remainder(fields), ...stay, ...balance(fields, stay)];
}
