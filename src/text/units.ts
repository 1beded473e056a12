import { alternatives } from "./patterns.js";

export interface Unit {
  /** The unit that amounts are compared in: an ISO currency code, or a name such as "minute". */
  name: string;
  kind: "currency" | "measure" | "count";
  /** How many of `name` the written unit holds. */
  factor: number;
}

type Row = [name: string, spellings: string, factor?: number];

const CURRENCIES: Row[] = [
  ["USD", "$|us$|usd|dollar|us dollar|buck|美元|美金"],
  ["USD", "cent|美分", 0.01],
  ["CNY", "¥|cn¥|cny|rmb|yuan|renminbi|元|块|块钱|人民币|元人民币"],
  ["EUR", "€|eur|euro|欧元"],
  ["GBP", "£|gbp|pound|英镑"],
  ["JPY", "jpy|jp¥|yen|日元|円"],
  ["HKD", "hk$|hkd|hong kong dollar|港元|港币"],
  ["TWD", "nt$|twd|ntd|新台币|台币"],
  ["SGD", "s$|sgd|singapore dollar|新元|新加坡元"],
  ["AUD", "a$|au$|aud|australian dollar|澳元"],
  ["CAD", "c$|ca$|cad|canadian dollar|加元"],
  ["INR", "₹|inr|rs|rs.|rupee|卢比"],
  ["KRW", "₩|krw|韩元"],
  ["CHF", "chf|swiss franc|瑞士法郎"],
];

const MEASURES: Row[] = [
  ["%", "%|percent|per cent|percentage point|个百分点"],
  ["second", "second|sec|秒|秒钟"],
  ["minute", "minute|min|分钟"],
  ["hour", "hour|hr|h|小时|个小时|个钟头"],
  ["day", "day|business day|working day|calendar day|天|日|个工作日|工作日|个自然日"],
  ["week", "week|周|星期|个星期|个礼拜"],
  ["month", "month|个月"],
  ["year", "year|yr|年|岁|周岁"],
  ["metre", "m|meter|metre|米"],
  ["metre", "km|kilometer|kilometre|公里|千米", 1000],
  ["metre", "cm|centimeter|centimetre|厘米|公分", 0.01],
  ["metre", "mm|millimeter|millimetre|毫米", 0.001],
  ["mile", "mile|英里"],
  ["foot", "ft|foot|feet|英尺"],
  ["inch", "inch|inches|英寸|寸"],
  ["square metre", "m2|sqm|sq m|square meter|square metre|平方米|平米"],
  ["square foot", "sq ft|sqft|square foot|square feet|平方英尺"],
  ["gram", "g|gram|克"],
  ["gram", "kg|kilo|kilogram|公斤|千克", 1000],
  ["gram", "tonne|吨", 1_000_000],
  ["gram", "斤", 500],
  ["gram", "mg|milligram|毫克", 0.001],
  ["lb", "lb|磅"],
  ["ounce", "oz|ounce|盎司"],
  ["litre", "l|liter|litre|升"],
  ["litre", "ml|milliliter|millilitre|毫升", 0.001],
  ["degree", "°|°c|degree|度|摄氏度"],
  ["°F", "°f|华氏度"],
  ["MB", "mb"],
  ["GB", "gb"],
  ["TB", "tb"],
  ["Mbps", "mbps"],
  ["mAh", "mah|毫安时"],
  ["watt", "w|watt|瓦"],
  ["watt", "kw|kilowatt|千瓦", 1000],
  ["volt", "v|volt|伏"],
  ["point", "point|积分|个积分"],
];

const COUNTS: Row[] = [
  ["person", "person|people|guest|adult|child|children|人|位|名|个人"],
  ["night", "night|晚|夜|个晚上"],
  ["room", "room|间|个房间"],
  ["floor", "floor|楼|层"],
  ["time", "times|次"],
  ["item", "item|piece|unit|个|件|份|张|台|瓶|只|条|套|双|杯"],
];

function bySpelling(kind: Unit["kind"], rows: Row[]): [string, Unit][] {
  return rows.flatMap(([name, spellings, factor = 1]) =>
    spellings.split("|").flatMap((spelling) => {
      const forms = /[a-z]{2}$/.test(spelling) ? [spelling, `${spelling}s`] : [spelling];
      return forms.map((form): [string, Unit] => [form, { name, kind, factor }]);
    }),
  );
}

/** Every unit by each of its folded spellings. */
export const UNITS: ReadonlyMap<string, Unit> = new Map([
  ...bySpelling("currency", CURRENCIES),
  ...bySpelling("measure", MEASURES),
  ...bySpelling("count", COUNTS),
]);

export const UNIT = alternatives([...UNITS.keys()]);

/** The signs and codes that may stand before an amount. */
export const CURRENCY_PREFIX = alternatives(
  [...UNITS]
    .filter(
      ([spelling, { kind }]) => kind === "currency" && /^[a-z]{3}$|^rs|\p{Sc}|币$/u.test(spelling),
    )
    .map(([spelling]) => spelling),
);
