const ITEM = /^\s*(?:[-*•]\s+|\d{1,2}(?:[.)]\s+|[、）]|\.(?!\d))|\|(?=.*\|))(.+)$/gm;
/** Where an item's name ends and its description begins. */
const AFTER_NAME = /[:：(（,，;；。|]|\s[-–—]\s/;
const TABLE_HEAD = /^.*\n\s*\|[\s:|-]+$/m;

/** The names in a message's bulleted list, numbered list or table, in order. */
export function listedIn(message: string): string[] {
  const plain = message.replace(TABLE_HEAD, "").replace(/\*\*|__|`/g, "");
  return [...plain.matchAll(ITEM)].flatMap(
    ([, item = ""]) => item.split(AFTER_NAME)[0]?.trim() || [],
  );
}
