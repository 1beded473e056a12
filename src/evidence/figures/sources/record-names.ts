import { spacedKey } from "../values/labels.js";
import type { Row } from "./row.js";

const NAMING_KEY =
  /\b(?:name|title|id|sku|code|number|item|product|model|plan|type)$|[名号型]|名称|商品/;
/** Words, and no code such as JFK or gift_card. */
const SHORT_NAME = /^(?![A-Z]+$)[^\d_]{2,30}$/;
/** A reply may speak of a state that its record is not in: "it has not shipped yet". */
const STATE_KEY = /stat(?:us|e)|note|reason|状态|狀態|备注/i;

/** A text that only one record of a list has under its key, such as its doctor, names it too. */
export function nameByOwnTexts(rows: Row[], records: Record<string, unknown>[]): void {
  if (records.length !== rows.length || rows.length < 2) return;
  for (const key of Object.keys(records[0] ?? {}).filter((each) => !STATE_KEY.test(each))) {
    const texts = records.map((record) => record[key]).filter((text) => typeof text === "string");
    if (new Set(texts).size < rows.length) continue;
    for (const [index, text] of texts.entries()) {
      const titles = rows[index]?.titles ?? [];
      if (SHORT_NAME.test(text) && !titles.includes(text)) titles.push(text);
    }
  }
}

/** 余号 ends like an order's 单号, but counts the places that are left. */
export function isNamingKey(key = ""): boolean {
  return NAMING_KEY.test(spacedKey(key)) && !/[余剩]/.test(key);
}
